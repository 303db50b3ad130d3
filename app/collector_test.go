package app

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"
)

func collectorPercent() uint64 {
	percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(percent)
	return percent[0].Value.Uint64()
}

func TestTheCollectorFollowsTheHeapUntilItIsRestored(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(123))
	restore := paceCollector()
	if got := collectorPercent(); got <= 100 {
		t.Errorf("a small heap may grow by %d%%, want more than Go's usual", got)
	}
	large := make([]byte, 200<<20)
	for tries := 0; collectorPercent() != 25; tries++ {
		if tries == 1000 {
			t.Fatalf("a large heap may grow by %d%%, want 25", collectorPercent())
		}
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
	}
	runtime.KeepAlive(large)
	restore()
	runtime.GC()
	if got := collectorPercent(); got != 123 {
		t.Errorf("after restoring the heap may grow by %d%%, want 123", got)
	}
}
