package main

import "testing"

func TestTheCollectorGetsRoomWhenTheHeapIsTinyOrTheCrowdLarge(t *testing.T) {
	const heapEach, stacksEach = 45 << 10, 9 << 10
	for connections, want := range map[uint64]int{0: 100, 100: 100, 1000: 15, 4000: 50, 10000: 80, 20000: 80} {
		if got := collectorPercent(connections*heapEach, connections*stacksEach, 0); got != want {
			t.Errorf("%d connections get GOGC=%d, want %d", connections, got, want)
		}
	}
}

func TestTheCollectorGetsRoomWhenGarbageComesFast(t *testing.T) {
	for garbage, want := range map[uint64]int{1 << 20: 15, 5 << 20: 50, 500 << 20: 300} {
		if got := collectorPercent(45<<20, 9<<20, garbage); got != want {
			t.Errorf("%d MiB a second get GOGC=%d, want %d", garbage>>20, got, want)
		}
	}
	if got := collectorPercent(8000*45<<10, 8000*9<<10, 500<<20); got != 80 {
		t.Errorf("a burst of garbage among 8,000 gets GOGC=%d, want 80", got)
	}
}

func TestPingsEarnMoreRoomInALargerCrowd(t *testing.T) {
	const heapEach, stacksEach, garbageEach = 45 << 10, 9 << 10, 10 << 10
	for connections, want := range map[uint64]int{500: 30, 1000: 100, 1500: 250, 2500: 225} {
		if got := collectorPercent(connections*heapEach, connections*stacksEach, connections*garbageEach); got != want {
			t.Errorf("%d connections get GOGC=%d, want %d", connections, got, want)
		}
	}
}
