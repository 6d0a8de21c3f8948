package main

import "testing"

func TestTheCollectorGetsRoomWhenTheHeapIsTinyOrTheCrowdLarge(t *testing.T) {
	const heapEach, stacksEach = 45 << 10, 9 << 10
	for connections, want := range map[uint64]int{0: 100, 100: 100, 1000: 25, 4000: 55, 10000: 65} {
		if got := collectorPercent(connections*heapEach, connections*stacksEach); got != want {
			t.Errorf("%d connections get GOGC=%d, want %d", connections, got, want)
		}
	}
}
