package mordheim

import (
	"encoding/json"
	"errors"
	"fmt"

	"muster/internal/strict"
	"muster/scoring"
)

// campaign reads one event. It keeps what several warbands share.
type campaign struct {
	event *scoring.Event
	// records has the indexes of each player's records, in order.
	records map[scoring.PlayerID][]int
	// filed has the same indexes round by round.
	filed map[filing][]int
	// indexed counts the records in both.
	indexed int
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
	c.fileNew()
	return c
}

// fileNew indexes the records that have been added to the event since it was last called.
func (c *campaign) fileNew() {
	for ; c.indexed < len(c.event.Records); c.indexed++ {
		record := c.event.Records[c.indexed]
		c.records[record.Player] = append(c.records[record.Player], c.indexed)
		in := filing{record.Player, record.Round}
		c.filed[in] = append(c.filed[in], c.indexed)
	}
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

// lastRound looks past the published rounds too, since records can outlive a round that was taken back.
func (c *campaign) lastRound(player scoring.PlayerID) int {
	last := len(c.event.Rounds)
	for _, i := range c.records[player] {
		last = max(last, min(c.event.Records[i].Round, scoring.MaxRounds))
	}
	return last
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
