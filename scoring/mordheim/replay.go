package mordheim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"muster/internal/strict"
	"muster/scoring"
)

// campaign reads one event. It keeps what several warbands share.
type campaign struct {
	event *scoring.Event
	// records has the indexes of each player's records, in order.
	records map[scoring.PlayerID][]int
	// filed has the same indexes round by round.
	filed   map[filing][]int
	battles map[*scoring.Result]Battle
	// entries are the records read so far, by kind and data.
	entries map[[2]string]Entry
	// settled has warbands as of a round whose records will not change. Their replays go on from there.
	settled map[scoring.PlayerID]*replay
}

// filing is a player and a round.
type filing struct {
	player scoring.PlayerID
	round  int
}

func newCampaign(e *scoring.Event) *campaign {
	c := &campaign{
		event: e, records: map[scoring.PlayerID][]int{}, filed: map[filing][]int{},
		battles: map[*scoring.Result]Battle{}, entries: map[[2]string]Entry{},
	}
	for i, record := range e.Records {
		c.records[record.Player] = append(c.records[record.Player], i)
		in := filing{record.Player, record.Round}
		c.filed[in] = append(c.filed[in], i)
	}
	return c
}

// find gives the index of a player's first record of a kind in a round, or -1.
func (c *campaign) find(player scoring.PlayerID, round int, kind string) int {
	for _, i := range c.filed[filing{player, round}] {
		if c.event.Records[i].Kind == kind {
			return i
		}
	}
	return -1
}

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

// lastRound looks past the published rounds too, since records can outlive a round that was taken back.
func (c *campaign) lastRound(player scoring.PlayerID) int {
	last := len(c.event.Rounds)
	for _, i := range c.records[player] {
		last = max(last, min(c.event.Records[i].Round, scoring.MaxRounds))
	}
	return last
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

var entryReaders = map[string]func(json.RawMessage) (Entry, error){
	foundingKind: readAs[Founding], recruitKind: readAs[Recruit],
	deathKind: readAs[Death], dismissalKind: readAs[Dismissal],
	changeKind: readAs[Change], advanceKind: readAs[Advance],
	tradeKind: readAs[Trade], handoverKind: readAs[Handover], saleKind: readAs[Sale],
	injuryKind: readAs[Injury], outfitKind: readAs[Outfit],
	renamingKind: readAs[Renaming], promotionKind: readAs[Promotion],
	spoilsKind: readAs[Spoils], upkeepKind: readAs[Upkeep], tickKind: readAs[Tick],
}

func (c *campaign) readEntry(record scoring.Record) (Entry, error) {
	key := [2]string{record.Kind, string(record.Data)}
	if entry := c.entries[key]; entry != nil {
		return entry, nil
	}
	read := entryReaders[record.Kind]
	if read == nil {
		return nil, fmt.Errorf("Muster knows no record of the kind %q.", record.Kind)
	}
	entry, err := read(record.Data)
	if err == nil {
		c.entries[key] = entry
	}
	return entry, err
}

func readAs[T Entry](data json.RawMessage) (Entry, error) { return readData[T](data) }

func readData[T any](data json.RawMessage) (T, error) {
	var value, zero T
	if err := strict.Decode(data, &value); err != nil {
		return zero, fmt.Errorf("Its data is damaged (%w).", err)
	}
	return value, nil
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

// outing is what exploration needs to know of a battle.
type outing struct {
	won bool
	// searchers are those who fought and did not go out of action, and favours the Hired Swords who fought for nothing.
	searchers, favours []string
	house              houseRules
}

// fight applies the round's slip. It gives nil when the warband fought no battle, or its slip is still to come.
func (r *replay) fight() *outing {
	for i := range r.Roster {
		r.Roster[i].hired, r.Roster[i].paid = 0, false
	}
	if r.round == 0 || r.round > len(r.event.Rounds) {
		return nil
	}
	table, seat := r.event.Rounds[r.round-1].TableOf(r.player)
	if table == nil || table.Result == nil || !table.Result.Met() {
		return nil
	}
	s := r.event.Rules(r.round).Scenario
	b, err := r.battle(s, table)
	if err != nil {
		r.task(-1, "Correct the slip of table %d, which cannot be read. %v", table.Number, err)
		return nil
	}
	r.Aftermath = &Aftermath{SaleRecord: r.find(r.player, r.round, saleKind)}
	o := &outing{won: table.Result.Scores[seat].Outcome == scoring.Win, house: houseRulesOf(s)}
	if b.Standing != nil {
		// A later disqualification changes the result, but not what happened in the ruins.
		o.won = b.scores(s)[seat].Outcome == scoring.Win
		r.bringHome(s, b, seat)
		early, late := b.loot(s, seat, Treasure)
		r.Aftermath.Chests, r.Aftermath.ChestGold = early+late, o.house.treasureGold
		if early, late := b.loot(s, seat, Alive); early+late > 0 {
			r.report(fmt.Sprintf("Carried off %s", scoring.Count(early+late, "wyrdstone", "wyrdstones")),
				(early+late)*o.house.shards)
		}
	}
	if b.Standing != nil && len(b.Warriors[seat]) > 0 {
		o.searchers = r.fare(b, seat, table.Number)
	} else {
		r.Aftermath.unlisted = true
		r.report("The slip lists no warriors, so none earns experience and every Hero explores", 0)
		for _, f := range r.Fighters() {
			o.searchers = append(o.searchers, f.Name)
		}
	}
	o.favours = r.closeBattle(table.Players)
	return o
}

// closeBattle ends what lasted until this battle, and gives the warriors who fought it as a favour.
func (r *replay) closeBattle(players []scoring.PlayerID) (favours []string) {
	r.expire(afterBattle)
	if slices.ContainsFunc(players, func(id scoring.PlayerID) bool { return id != r.player && r.isZealot(id) }) {
		r.expire(afterZealots)
	}
	for i := range r.Roster {
		r.Roster[i].MissesGame = false
		if r.Roster[i].favour {
			favours = append(favours, r.Roster[i].Name)
		}
	}
	return favours
}

// battle reads a table's slip. One that was scored by hand has no facts, and gives the zero Battle.
func (c *campaign) battle(s *scoring.Scenario, table *scoring.Table) (Battle, error) {
	b, read := c.battles[table.Result]
	if read || len(table.Result.Slip.Facts) == 0 {
		return b, nil
	}
	if table.Result.Slip.Facts["chests"] == nil {
		return readOther(s, table)
	}
	// These facts were read strictly when they were scored, and the usual decoder is several times quicker.
	facts := table.Result.Slip.Facts
	if err := errors.Join(
		json.Unmarshal(facts["standing"], &b.Standing),
		json.Unmarshal(facts["warriors"], &b.Warriors),
		json.Unmarshal(facts["chests"], &b.Chests),
	); err != nil {
		return b, err
	}
	if err := b.check(scoring.Rules{Scenario: s}, len(table.Players)); err != nil {
		return b, err
	}
	c.battles[table.Result] = b
	return b, nil
}

func (r *replay) report(words string, shards int) {
	r.Aftermath.Report = append(r.Aftermath.Report, words)
	r.post(words, 0, shards)
}

// fare gives each fighter of a seat his experience or his grave, and lists those fit to explore.
func (r *replay) fare(b Battle, seat, table int) (searchers []string) {
	for _, f := range b.Warriors[seat] {
		m := r.answering(f.Name)
		switch {
		case m == nil:
			r.task(-1, "The slip of table %d lists %s, who was not on the roster. Correct the slip, or hire %[2]s %s.",
				table, f.Name, When(r.round-1))
			continue
		case m.Kind != f.Kind:
			r.task(-1, "Correct the slip of table %d: it lists %s as %s, but the roster says %s.",
				table, f.Name, f.Kind.Label(), m.Kind.Label())
		case m.MissesGame:
			r.task(-1, "Correct the slip of table %d: it lists %s, who had to miss that game.", table, f.Name)
		}
		if r.bury(m, f, table) {
			continue
		}
		xp, reasons := b.Experience(seat, f)
		if m.NoExperience {
			xp, reasons = 0, "earns none"
		}
		m.XP += xp
		who := m.Name
		if f.OutOfAction {
			who += ", out of action"
		} else {
			searchers = append(searchers, m.Name)
		}
		r.report(fmt.Sprintf("%s: %d experience (%s)", who, xp, reasons), 0)
	}
	return searchers
}

// isZealot reports whether a player fields Sisters of Sigmar or Witch Hunters, by their warband or else their sign-up.
func (c *campaign) isZealot(player scoring.PlayerID) bool {
	founding := Founding{Type: c.event.Player(player).Faction}
	if i := c.find(player, 0, foundingKind); i >= 0 {
		// A damaged founding is a task of its own warband.
		if entry, err := c.readEntry(c.event.Records[i]); err == nil {
			founding = entry.(Founding)
		}
	}
	family := founding.ExploresAs()
	return family == Sisters || family == WitchHunters
}
