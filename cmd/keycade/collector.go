package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// readings are taken each second, and the rate of garbage is a mean over about smoothing of them.
	readings, smoothing = 4, 8
	// arriving is the growth in goroutines, from one reading to the next, of a crowd that is coming in.
	arriving = 100
)

// paceCollector fits GOGC to the crowd until ctx ends, unless the operator has set it.
//
// Most of the heap is connections, which stay. Go's default keeps as much again for garbage, and
// play makes little of that. But a collection takes longer the more there is to scan, and
// slows keys meanwhile, so a larger crowd gets more room and fewer collections. So does one
// that makes garbage fast, as pings and solvers do.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/heap/allocs:bytes"}, {Name: "/sched/goroutines:goroutines"}}
	var allocated, goroutines, garbage uint64
	for ticks, set := time.Tick(time.Second/readings), 100; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(samples)
		// What a crowd allocates as it comes in is not garbage, and does not go on.
		if garbage -= garbage / smoothing; goroutines > 0 && samples[3].Value.Uint64() < goroutines+arriving {
			garbage += (samples[2].Value.Uint64() - allocated) * readings / smoothing
		}
		allocated, goroutines = samples[2].Value.Uint64(), samples[3].Value.Uint64()
		// Setting it stops the world for a moment.
		if percent := collectorPercent(samples[0].Value.Uint64(), samples[1].Value.Uint64(), garbage); percent != set {
			set = percent
			debug.SetGCPercent(percent)
		}
	}
}

// collectorPercent goes by the stacks for the crowd's size, since the solvers' tables swell the heap and cost nothing to scan.
func collectorPercent(live, stacks, garbageASecond uint64) int {
	const (
		leastRoom     = 8 << 20
		least, most   = 15, 300
		stacksPerStep = 3500 << 10 // about 370 connections
		step          = 5
		// The room for a crowd grows with its square, and past this would be the largest part of a connection's memory.
		mostForCrowd = 80
		leastSeconds = 2
		// Garbage earns room in large steps, since its rate wavers.
		largeStep = 25
		// A burst from the solvers must not triple the memory of a large crowd.
		mostGarbage = 320 << 20
	)
	forCrowd := min(max(stacks/stacksPerStep*step, least), mostForCrowd)
	forRoom := min(100*leastRoom/max(live+stacks, 1)/step*step, 100)
	// A larger crowd's collections stall keys for longer, and past a tenth of a second they must be rare.
	secondsApart := max(stacks*stacks/(stacksPerStep*stacksPerStep), leastSeconds)
	forGarbage := min(100*min(secondsApart*garbageASecond, mostGarbage)/max(live+stacks, 1)/largeStep*largeStep, most)
	return int(max(forCrowd, forRoom, forGarbage))
}
