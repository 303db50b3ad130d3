package mordheim

import (
	"fmt"
	"slices"

	"muster/scoring"
)

// replay is a warband being worked out.
type replay struct {
	*Warband
	*campaign
	player scoring.PlayerID
	round  int
	// record is the index of the record being applied, or -1.
	record int
	// faults say why records do not fit, by their index.
	faults map[int]error
}

// After gives a player's warband once a round and all that follows it are over. Round 0 is before the first battle.
// It is nil when no warband is recorded.
func After(e *scoring.Event, player scoring.PlayerID, round int) *Warband {
	return newCampaign(e).warband(player, round)
}

// Warbands gives every recorded warband as it now stands.
func Warbands(e *scoring.Event) map[scoring.PlayerID]*Warband {
	c := newCampaign(e)
	all := map[scoring.PlayerID]*Warband{}
	for player := range c.records {
		if w := c.warband(player, c.lastRound(player)); w != nil {
			all[player] = w
		}
	}
	return all
}

func (c *campaign) warband(player scoring.PlayerID, round int) *Warband {
	if r := c.replay(player, round); r != nil {
		return r.Warband
	}
	return nil
}

// start gives a replay at the first round still to work out, or nil when the player has no warband.
func (c *campaign) start(player scoring.PlayerID, through int) *replay {
	r := &replay{Warband: &Warband{}, campaign: c, player: player, record: -1, faults: map[int]error{}}
	if s := c.settled[player]; s != nil && s.round <= through {
		r.Warband, r.round = s.carriedOn(), s.round
		return r
	}
	founding := c.find(player, 0, foundingKind)
	if founding < 0 {
		return nil
	}
	r.apply(founding)
	return r
}

// carriedOn copies what a warband takes into its next round, which leaves out its history.
func (w *Warband) carriedOn() *Warband {
	next := *w
	next.Former, next.Ledger, next.Tasks = nil, nil, nil
	next.Roster, next.Items, next.effects = slices.Clone(w.Roster), slices.Clone(w.Items), slices.Clone(w.effects)
	for i := range next.Roster {
		next.Roster[i].Advances = slices.Clip(next.Roster[i].Advances)
	}
	return &next
}

// beforeExploring reports whether a kind of record counts before its round's exploration, whenever it was entered.
func beforeExploring(kind string) bool { return kind == deathKind || kind == spoilsKind }

// replay follows the order of the post-battle sequence:
// the battle, further deaths and treasure, exploration, then the rest as entered.
func (c *campaign) replay(player scoring.PlayerID, through int) *replay {
	r := c.start(player, through)
	if r == nil {
		return nil
	}
	for ; r.round <= through; r.round++ {
		r.Aftermath = nil
		fought := r.fight()
		r.applyEach(beforeExploring)
		if exploration := c.find(player, r.round, explorationKind); fought != nil {
			r.explore(fought, exploration)
		} else if exploration >= 0 {
			r.task(exploration, "Strike the exploration: the warband has fought no battle %s.", during(r.round))
		}
		r.applyEach(func(kind string) bool {
			return !beforeExploring(kind) && kind != explorationKind && kind != foundingKind
		})
		if a := r.Aftermath; a != nil && a.Heads == 0 {
			a.ForSale, a.Heads = r.Hoard, r.headsBeforeHiring()
		}
	}
	return r
}

func (r *replay) applyEach(wanted func(kind string) bool) {
	for _, i := range r.filed[filing{r.player, r.round}] {
		if wanted(r.event.Records[i].Kind) {
			r.apply(i)
		}
	}
}

func (r *replay) apply(index int) {
	r.record = index
	defer func() { r.record = -1 }()
	entry, err := r.readEntry(r.event.Records[index])
	if err != nil {
		r.faults[index] = err
		r.task(index, "Strike a record that cannot be read. %v", err)
		return
	}
	if err := entry.apply(r); err != nil {
		r.faults[index] = err
		r.task(index, "Redo or strike %s. %v", entry.title(), err)
	}
}

// When puts the round of a record into words, such as "after round 2".
func When(round int) string {
	if round == 0 {
		return "before round 1"
	}
	return fmt.Sprintf("after round %d", round)
}

func during(round int) string {
	if round == 0 {
		return When(0)
	}
	return fmt.Sprintf("in round %d", round)
}

func (r *replay) task(record int, format string, args ...any) {
	r.Tasks = append(r.Tasks, Task{Round: r.round, Words: fmt.Sprintf(format, args...), Record: record})
}

func (r *replay) post(words string, gold, shards int) {
	r.Treasury, r.Hoard = r.Treasury+gold, r.Hoard+shards
	r.Ledger = append(r.Ledger, Line{
		Round: r.round, Words: words, Gold: gold, Shards: shards, Treasury: r.Treasury, Hoard: r.Hoard, Record: r.record,
	})
}

func (r *replay) afford(gold, fromHoard int) error {
	if r.Treasury+gold < 0 {
		return fmt.Errorf("That costs %d gc, and the treasury holds %d.", -gold, r.Treasury)
	}
	if r.Hoard+fromHoard < 0 {
		return fmt.Errorf("That takes %s, and the hoard holds %d.", shards(-fromHoard), r.Hoard)
	}
	return nil
}

func (r *replay) serving(name string) (*Member, error) {
	if m := r.answering(name); m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("%s is not on the roster at that point.", name)
}

func (r *replay) appoint(leader string) {
	for i := range r.Roster {
		r.Roster[i].Leader = r.Roster[i].Name == leader
	}
}

func (r *replay) headsBeforeHiring() (heads int) {
	for _, m := range r.Roster {
		if m.Kind != HiredSword {
			heads += m.Count - m.hired
		}
	}
	return heads
}
