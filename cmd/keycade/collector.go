package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector fits GOGC to the crowd until ctx ends, unless the operator has set it.
//
// Most of the heap is connections, which stay. Go's default keeps as much again for garbage, and
// play makes little of that. But a collection takes longer the more there is to scan, and
// slows keys meanwhile, so a larger crowd gets more room and fewer collections.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	for ticks, set := time.Tick(time.Second/4), 100; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(samples)
		// Setting it stops the world for a moment.
		if percent := collectorPercent(samples[0].Value.Uint64(), samples[1].Value.Uint64()); percent != set {
			set = percent
			debug.SetGCPercent(percent)
		}
	}
}

// collectorPercent goes by the stacks for the crowd's size, since the solvers' tables swell the heap and cost nothing to scan.
func collectorPercent(live, stacks uint64) int {
	const (
		leastRoom     = 8 << 20
		least, most   = 25, 65
		stacksPerStep = 3 << 20 // about 300 connections
		step          = 5
	)
	forCrowd := min(max(stacks/stacksPerStep*step, least), most)
	forRoom := min(100*leastRoom/max(live+stacks, 1)/step*step, 100)
	return int(max(forCrowd, forRoom))
}
