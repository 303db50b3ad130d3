package desk

import (
	"sync"
	"testing"

	"muster/internal/say"
)

// together runs two requests at once, and gives their errors.
func together(first, second func() error) (a, b error) {
	var work sync.WaitGroup
	work.Go(func() { a = first() })
	work.Go(func() { b = second() })
	work.Wait()
	return a, b
}

// eachRace runs a race on fresh events. Its rival is the same desk, or another that has the file open, and either
// side is started first.
func eachRace(t *testing.T, race func(d *day, rival *Desk, run func(a, b func() error) (error, error))) {
	backwards := func(first, second func() error) (a, b error) {
		b, a = together(second, first)
		return a, b
	}
	for i := range 4 {
		d := withCards(t)
		rival := d.Desk
		if i >= 2 {
			rival = openDay(t, d.Path).Desk
		}
		race(d, rival, []func(a, b func() error) (error, error){together, backwards}[i%2])
	}
}

func TestRaceBothPlayersSendAtOnce(t *testing.T) {
	eachRace(t, func(d *day, rival *Desk, run func(a, b func() error) (error, error)) {
		for table, game := range [][3]string{{"Ana", "Ben", firstWins}, {"Cy", "Di", secondWins}} {
			one, other := d.ticket(game[0], table+1), d.ticket(game[1], table+1)
			a, b := run(func() error { return d.SendSlip(one, slipOf(firstWins)) },
				func() error { return rival.SendSlip(other, slipOf(game[2])) })
			d.ok(a)
			d.ok(b)
		}
		d.restart()
		d.equal(d.waiting(), "1 agreed, 2 disputed")
		d.equal(len(d.claim(2).Versions), 2)
	})
}

func TestRaceAConfirmationAndAnEdit(t *testing.T) {
	eachRace(t, func(d *day, rival *Desk, run func(a, b func() error) (error, error)) {
		ana, ben, revision := d.ticket("Ana", 1), d.ticket("Ben", 1), d.send("Ana", 1, firstWins)
		edit, confirm := run(func() error { return d.SendSlip(ana, slipOf(level)) },
			func() error { return rival.Confirm(ben, revision) })
		d.ok(edit)
		d.equal(confirm == nil || say.KindOf(confirm) == Stale, true)
		d.restart()
		d.equal(d.waiting(), "1 sent")
		d.equal(sure(d.claim(1).Versions[0].Slip()).Equal(slipOf(level)), true)
	})
}

func TestRaceAConfirmationAndTheDesk(t *testing.T) {
	eachRace(t, func(d *day, rival *Desk, run func(a, b func() error) (error, error)) {
		ben, revision := d.ticket("Ben", 1), d.send("Ana", 1, firstWins)
		entry, confirm := run(func() error { return errOf(d.Do(atDesk(1, level))) },
			func() error { return rival.Confirm(ben, revision) })
		d.ok(entry)
		d.equal(confirm == nil || say.KindOf(confirm) == Stale, true)
		d.equal(sure(d.AcceptAgreed()), "")
		d.equal(d.holds(1, level), true)
		sure(d.Undo())
		d.equal(d.waiting(), "")
	})
}

func TestRaceAnEditAndAccepting(t *testing.T) {
	eachRace(t, func(d *day, rival *Desk, run func(a, b func() error) (error, error)) {
		d.agree(1, firstWins, "Ana", "Ben")
		ana := d.ticket("Ana", 1)
		accept, edit := run(func() error { return errOf(d.AcceptAgreed()) },
			func() error { return rival.SendSlip(ana, slipOf(level)) })
		d.ok(accept)
		d.restart()
		d.equal(d.holds(1, firstWins), say.KindOf(edit) == Stale)
		d.equal(d.waiting() == "1 sent", edit == nil)
		d.equal(d.holds(1, level), false)
	})
}

func TestRaceTwoProgramsIssueTheSameCards(t *testing.T) {
	d := paired(t)
	other := openDay(t, d.Path)
	var ours, theirs []Holder
	a, b := together(func() (err error) {
		ours, err = d.Cards()
		return err
	}, func() (err error) {
		theirs, err = other.Cards()
		return err
	})
	d.ok(a)
	d.ok(b)
	d.equal(len(ours), 5)
	d.equal(ours, theirs)
}
