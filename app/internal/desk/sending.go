package desk

import (
	"cmp"
	"crypto/rand"
	"reflect"
	"slices"

	"muster/db"
	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

// Ticket is who a phone's request is from, and the form that it was made on.
type Ticket struct {
	Code         string
	Round, Table int
	Stamp        string
}

// Access is a holder's standing at a table.
type Access struct {
	Holder Holder
	Table  scoring.Table
	// Seat is the holder's, or 0 for a helper.
	Seat int
}

var (
	errNoSuchCode = refuse(NoSuchCode,
		"That code is not one of this event's. Check it, or ask at the desk for a new card.")
	errStaleForm = refuse(Stale, "This page is out of date: the table, its players or its scenario have changed.")
	errSlipMoved = refuse(Stale, "The slip has changed since this page showed it. Look at it again.")
	errClosed    = refuse(Stale, "The event is finished, and takes nothing more.")
	errRecorded  = refuse(Stale,
		"The desk has recorded this table's result. If it is wrong, flag it or see the organiser.")
)

// MayEnter is the one rule for who may see a table's form, and send it. With no stamp in the ticket it is for seeing.
func (s *Snapshot) MayEnter(t Ticket) (Access, error) {
	holder, known := s.Holder(t.Code)
	if !known {
		return Access{}, errNoSuchCode
	}
	var table *scoring.Table
	if round, err := s.Round(t.Round); err == nil {
		table, _ = round.Table(t.Table) // There may be none, which is refused below.
	}
	seated := table != nil && (holder.IsHelper() || slices.Contains(table.Players, holder.Player))
	if t.Stamp != "" && (table == nil || t.Stamp != s.Stamp(t.Round, *table)) {
		return Access{}, s.whyStale(t, holder.Player)
	}
	if !seated {
		return Access{}, refuse(NotYours, "You are not at table %d in round %d.", t.Table, t.Round)
	}
	return Access{holder, *table, slices.Index(table.Players, holder.Player) + 1}, nil
}

// Open says why a table takes no more slips, or gives nil.
func (s *Snapshot) Open(t scoring.Table) error {
	switch {
	case s.Locked:
		return errClosed
	case !StillOut(t):
		return errRecorded
	}
	return nil
}

// answer changes a table's claim for a phone. A repeat changes nothing, so it succeeds even once the slip is accepted.
func (d *Desk) answer(t Ticket, edit func(s *Snapshot, at Access, c *SlipClaim) error) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		at, err := s.MayEnter(t)
		if err != nil {
			return err
		}
		if t.Stamp == "" {
			return errStaleForm
		}
		was, c := s.claimAt(t.Round, at.Table), s.claimAt(t.Round, at.Table)
		err = edit(s, at, &c)
		c.dropIdleObjections()
		if err == nil && !s.Locked && c.same(was) {
			return nil
		}
		if err := cmp.Or(s.Open(at.Table), err); err != nil {
			return err
		}
		if len(c.Versions) == 0 {
			slipShelf.drop(changes, slipKey(t.Round, t.Table))
			return nil
		}
		c.Names, c.Scenario = s.Names(c.Players), s.scenarioHash(t.Round)
		return slipShelf.put(changes, slipKey(t.Round, t.Table), c)
	})
}

func (c *SlipClaim) same(other SlipClaim) bool {
	return slices.Equal(c.Objections, other.Objections) &&
		slices.EqualFunc(c.Versions, other.Versions, func(a, b Version) bool {
			return a.Revision == b.Revision && a.Helper == b.Helper && slices.Equal(a.Backers, b.Backers)
		})
}

// dropIdleObjections drops those whose version has gone.
func (c *SlipClaim) dropIdleObjections() {
	c.Objections = slices.DeleteFunc(c.Objections, func(o Objection) bool { return c.version(o.Revision) == nil })
}

// sent reports whether a version is the holder's own.
func (at Access) sent(v Version) bool {
	return v.Seat == at.Seat && (at.Seat != 0 || v.Helper == at.Holder.Code)
}

// retract takes back all that a holder has sent or backed, but for one version. Who backed their own goes with it.
func (c *SlipClaim) retract(at Access, but string) {
	c.Versions = slices.DeleteFunc(c.Versions, func(v Version) bool { return at.sent(v) && v.Revision != but })
	for i := range c.Versions {
		if v := &c.Versions[i]; v.Revision != but {
			v.Backers = slices.DeleteFunc(v.Backers, func(seat int) bool { return seat == at.Seat })
			if v.Helper == at.Holder.Code {
				v.Helper = ""
			}
		}
	}
}

// back puts a holder behind one version and no other. A version stays with the first helper who sent it.
func (c *SlipClaim) back(at Access, revision string) {
	v := c.version(revision)
	if slices.Contains(v.Backers, at.Seat) {
		return
	}
	if at.Seat == 0 {
		v.Helper = cmp.Or(v.Helper, at.Holder.Code)
	} else {
		v.Backers = append(v.Backers, at.Seat)
	}
	c.retract(at, revision)
	c.Objections = slices.DeleteFunc(c.Objections, func(o Objection) bool { return o.Seat == at.Seat })
}

func (c *SlipClaim) version(revision string) *Version {
	if i := slices.IndexFunc(c.Versions, func(v Version) bool { return v.Revision == revision }); i >= 0 {
		return &c.Versions[i]
	}
	return nil
}

// organisers are the fields of a slip that no phone may send.
var organisers = []string{"by_hand", "tp", "no_show", "provisional"}

// scoreWhole scores a slip that must hold its facts. Totals are only a check beside them,
// unless the scenario has nothing else.
func scoreWhole(rules scoring.Rules, slip scoring.Slip, seats int) (*scoring.Result, error) {
	if rules.Plain() {
		return rules.Score(slip, seats)
	}
	facts := slip
	facts.VP = nil
	if result, err := rules.Score(facts, seats); err != nil || slip.VP == nil {
		return result, err
	}
	return rules.Score(slip, seats)
}

// SendSlip files a slip as a claim. Sending the same as another seat confirms it, and sending another disputes it.
func (d *Desk) SendSlip(t Ticket, slip scoring.Slip) error {
	given := slip.Fields()
	return d.answer(t, func(s *Snapshot, at Access, c *SlipClaim) error {
		if slices.ContainsFunc(organisers, func(field string) bool { return given[field] != nil }) {
			return refuse(FaultySlip, "Only the organiser can set a score by hand, or record a no-show.")
		}
		result, err := scoreWhole(s.Rules(t.Round), slip, len(at.Table.Players))
		if err != nil {
			return classify(FaultySlip, aboutTable(t.Round, t.Table), err)
		}
		fields, table := result.Slip.Fields(), form.TableOf(s.Event, t.Round, at.Table, form.OnPhone)
		i := slices.IndexFunc(c.Versions, func(v Version) bool {
			return v.Fields.Equal(fields) || !at.sent(v) && v.readsAs(table, result.Slip)
		})
		if i < 0 {
			doubts := games.Doubts(table, result.Slip)
			i, c.Versions = len(c.Versions), append(c.Versions, Version{
				Revision: rand.Text()[:12], By: at.Holder.Name, Seat: at.Seat, Fields: fields, Odd: len(doubts) > 0,
			})
		}
		c.back(at, c.Versions[i].Revision)
		return nil
	})
}

// readsAs reports whether a slip has the same boxes and sums as the version. Two such differ only in the picture,
// as in which of several like markers were tapped, and that is nothing to dispute.
func (v Version) readsAs(table form.Table, slip scoring.Slip) bool {
	f := games.Form(table)
	sent, err := v.Slip()
	if f == nil || err != nil {
		return false
	}
	first, firstErr := f.Load(&sent)
	second, secondErr := f.Load(&slip)
	a, b := f.Evaluate(first), f.Evaluate(second)
	return firstErr == nil && secondErr == nil && slices.Equal(f.Readout(a), f.Readout(b)) &&
		reflect.DeepEqual(a.Sums, b.Sums)
}

// other gives the version that another seat is answering.
func (c *SlipClaim) other(at Access, revision string) (*Version, error) {
	switch v := c.version(revision); {
	case at.Seat == 0:
		return nil, refuse(NotYours, "Only a player at the table can answer its slip.")
	case v == nil:
		return nil, errSlipMoved
	case v.Seat == at.Seat:
		return nil, refuse(NotYours, "You sent this slip, so someone else at the table must answer it.")
	default:
		return v, nil
	}
}

// Confirm agrees to one exact version.
func (d *Desk) Confirm(t Ticket, revision string) error {
	return d.answer(t, func(_ *Snapshot, at Access, c *SlipClaim) error {
		if _, err := c.other(at, revision); err != nil {
			return err
		}
		c.back(at, revision)
		return nil
	})
}

// Dispute says that one exact version is wrong.
func (d *Desk) Dispute(t Ticket, revision, words string) error {
	return d.answer(t, func(_ *Snapshot, at Access, c *SlipClaim) error {
		v, err := c.other(at, revision)
		if err != nil {
			return err
		}
		objection := Objection{Seat: at.Seat, Words: say.Tidy(words), Revision: revision}
		if slices.Contains(c.Objections, objection) {
			return nil
		}
		v.Backers = slices.DeleteFunc(v.Backers, func(seat int) bool { return seat == at.Seat })
		c.Objections = slices.DeleteFunc(c.Objections, func(o Objection) bool {
			return o.Seat == at.Seat && o.Revision == revision
		})
		c.Objections = append(c.Objections, objection)
		return checkLength("What you wrote", objection.Words, longestQuery)
	})
}

// WithdrawSlip takes back one exact version, for its sender.
func (d *Desk) WithdrawSlip(t Ticket, revision string) error {
	return d.answer(t, func(_ *Snapshot, at Access, c *SlipClaim) error {
		switch v := c.version(revision); {
		case v == nil && slices.ContainsFunc(c.Versions, at.sent):
			return errSlipMoved
		case v == nil:
			return nil
		case !at.sent(*v):
			return refuse(NotYours, "Only whoever sent a slip can take it back.")
		}
		c.retract(at, "")
		return nil
	})
}
