package app

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// paceCollector suits the garbage collector to a command, until the function that it gives is called.
// Go collects whenever the heap has doubled. That is too often for a short run on a usual event, which is over
// before memory matters, and too seldom for the largest, which is nearly all live.
func paceCollector() (restore func()) {
	const (
		headroom     = 24 << 20
		smallestHeap = 4 << 20 // Go's own floor.
		leastPercent = 25
	)
	var mu sync.Mutex
	usual, restored := debug.SetGCPercent(100), false
	var pace func(struct{})
	pace = func(struct{}) {
		mu.Lock()
		defer mu.Unlock()
		if restored {
			return
		}
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(max(int(100*headroom/max(live[0].Value.Uint64(), smallestHeap)), leastPercent))
		// Nothing refers to this, so the next collection calls pace again.
		runtime.AddCleanup(new(*int), pace, struct{}{})
	}
	pace(struct{}{})
	return func() {
		mu.Lock()
		defer mu.Unlock()
		restored = true
		debug.SetGCPercent(usual)
	}
}
