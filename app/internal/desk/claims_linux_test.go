package desk

import (
	"syscall"
	"testing"

	"muster/internal/apart"
)

func TestAFullDiskNeverSaysSent(t *testing.T) {
	t.Parallel()
	if apart.Done(t) {
		return
	}
	d := withCards(t)
	d.agree(2, level, "Cy", "Di")
	ana, ben, revision := d.ticket("Ana", 1), d.ticket("Ben", 1), d.send("Ana", 1, firstWins)
	d.ok(d.FinishBackups())
	before := d.bytes()
	var limit syscall.Rlimit
	d.ok(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	d.ok(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: limit.Max}))
	failures := []error{
		d.SendSlip(ana, slipOf(level)), d.Confirm(ben, revision), d.Dispute(ben, revision, "no"),
		d.WithdrawSlip(ana, revision), d.ReplaceCard(1), errOf(d.AcceptAgreed()),
	}
	d.ok(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	for _, err := range failures {
		d.fails(err, "is full")
	}
	d.equal(d.bytes() == before, true)
	d.equal(d.waiting(), "1 sent, 2 agreed")
	d.ok(d.Confirm(ben, revision))
	d.equal(d.waiting(), "1 agreed, 2 agreed")
}
