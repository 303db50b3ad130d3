package web

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"muster/internal/apart"
)

func TestAFullDiskNeverSaysSent(t *testing.T) {
	if apart.Done(t) {
		return
	}
	v := newVenue(t)
	slip := v.filled("Ana", 2, 1)
	var limit syscall.Rlimit
	v.ok(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	v.ok(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: limit.Max}))
	page := slip.send()
	v.ok(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	page.is(503, "Not sent", "nothing has been saved").lacks("Your slip", v.Path)
	v.equal(v.claims(), "")
	v.equal(strings.Contains(v.server.Status().Trouble.Error(), "is full"), true)
	page.form("#slip").send().is(200, "Ana 2, Ben 1", "Ana 900, Ben 450")
	v.wait(time.Minute)
	v.ok(v.server.Status().Trouble)
}
