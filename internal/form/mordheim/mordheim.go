// Package mordheim is the form of a Mordheim table: who is left standing, the chests or spoils, and each warband.
package mordheim

import (
	"fmt"
	"slices"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

const (
	stands = "s"
	routed = "r"
)

func standingKey(seat int) form.Key { return form.KeyOf("standing", seat) }

type table struct{ form.Table }

// New makes the game's part of the form of a table.
func New(t form.Table) form.Game { return table{t} }

func (t table) Load(facts scoring.Facts) (form.Values, error) {
	v := form.Values{}
	saved, err := t.savedBattle(facts)
	if saved == nil {
		for i := range t.Names {
			roster := t.roster(i)
			loadBand(v, i+1, roster.Fighters(), roster)
		}
		return v, err
	}
	for i, fought := range saved.Warriors {
		loadBand(v, i+1, fought, t.roster(i))
	}
	for i, up := range saved.Standing {
		v[standingKey(i+1)] = map[bool]string{true: stands, false: routed}[up]
	}
	for i, chest := range saved.Chests {
		t.loadChest(v, i+1, chest)
	}
	loadSpoils(v, *saved)
	return v, err
}

// savedBattle gives nil for a blank slip, and for one that cannot be shown.
func (t table) savedBattle(facts scoring.Facts) (*rules.Battle, error) {
	if len(facts) == 0 {
		return nil, nil
	}
	b, err := rules.ReadScored(t.Rules.Scenario, facts)
	if err != nil {
		return nil, err
	}
	seats := len(t.Names)
	if !b.ByHand && len(b.Standing) != seats || len(b.Warriors) != seats || len(b.Chests) > t.chests() {
		return nil, fmt.Errorf("The slip is not for a table of %d.", len(t.Names))
	}
	return &b, nil
}

func (t table) chests() int { return rules.ChestsEach * len(t.Names) }

// roster gives the warband that a seat, counted from 0, brought to the table. It is empty where none is recorded.
func (t table) roster(seat int) *rules.Warband {
	if t.Event != nil {
		if w := rules.After(t.Event, t.Players[seat], t.Round-1); w != nil {
			return w
		}
	}
	return &rules.Warband{}
}

// reader is one reading of the boxes. Seats count from 1 in it.
type reader struct {
	table
	v              form.Values
	battle         rules.Battle
	bands          [][]warrior
	faults, doubts form.Notes
}

func (t table) reader(v form.Values) *reader {
	r := &reader{table: t, v: v, faults: form.Notes{}, doubts: form.Notes{}}
	r.battle.Plain = rules.IsPlain(t.Rules.Scenario)
	for seat := 1; seat <= len(t.Names); seat++ {
		band := readBand(v, seat, r.asksExtra(seat))
		r.bands = append(r.bands, band)
		r.battle.Standing = append(r.battle.Standing, v[standingKey(seat)] == stands)
		r.battle.Warriors = append(r.battle.Warriors, fighters(band))
	}
	return r
}

func (t table) Read(v form.Values) form.Reading {
	r := t.reader(v)
	sections := []form.Section{{Rows: []form.Row{r.standingRow()}}}
	if r.battle.Plain {
		sections[0].Rows = append(sections[0].Rows, r.spoilRows()...)
	} else {
		sections = append(sections, r.chestSections()...)
		r.doubtEarlyStop()
	}
	return r.reading(append(sections, r.bandSections()...))
}

// Beside implements form.Handed: the warriors' fates still decide experience and who explores.
func (t table) Beside(v form.Values) form.Reading {
	r := t.reader(v)
	bare := form.Section{Rows: []form.Row{{Label: "Warriors", Fields: []form.Field{{
		Key: form.BareKey, Kind: form.Tick, Need: form.Optional, Label: "Not known: no experience, and every Hero explores",
	}}}}}
	if v[form.BareKey] != "" {
		return form.Reading{Closing: []form.Section{bare}}
	}
	r.battle.ByHand = true
	vp, _ := v.Figures("vp", len(t.Names))
	for seat, own := range vp {
		r.battle.Standing[seat] = own == slices.Max(vp)
	}
	reading := r.reading(nil)
	reading.Closing = append([]form.Section{bare}, r.bandSections()...)
	if len(slices.Concat(r.battle.Warriors...)) == 0 {
		reading.Facts = nil
	}
	return reading
}

func (r *reader) bandSections() (sections []form.Section) {
	for seat := 1; seat <= len(r.Names); seat++ {
		sections = append(sections, r.bandSection(seat))
	}
	return sections
}

func (r *reader) reading(sections []form.Section) form.Reading {
	facts, err := r.battle.Facts()
	if err != nil {
		r.faults.Add(form.Impossible, err.Error(), form.WholeSlip)
	}
	return form.Reading{Sections: sections, Facts: facts, Faults: r.faults, Doubts: r.doubts}
}

func (r *reader) standingRow() form.Row {
	row, up, gone := form.Row{Label: "At the end"}, "Stands", "Routed"
	if len(r.Names) > 2 && r.Use != form.OnPaper && r.Use != form.OnPhone {
		// Three or more boxes abreast have no room for the words.
		row.Hint, up, gone = "S stands, R routed", "S", "R"
	}
	for seat := 1; seat <= len(r.Names); seat++ {
		row.Fields = append(row.Fields, form.Field{
			Key: standingKey(seat), Kind: form.Choice, Seat: seat,
			Options: []form.Option{{Value: stands, Label: up, Seat: seat}, {Value: routed, Label: gone}},
		})
	}
	return row
}

// standing lists the seats that are said to stand.
func (r *reader) standing() (seats []int) {
	for i, up := range r.battle.Standing {
		if up {
			seats = append(seats, i+1)
		}
	}
	return seats
}

// doubtEarlyStop asks about several warbands standing with chests shut, which one S for an R would give.
func (r *reader) doubtEarlyStop() {
	seats := r.standing()
	blank := slices.ContainsFunc(r.standingRow().Fields, func(f form.Field) bool { return r.v[f.Key] == "" })
	if blank || len(seats) < 2 || len(r.battle.Chests) == r.chests() {
		return
	}
	var names []string
	var keys []form.Key
	for _, seat := range seats {
		names, keys = append(names, r.FirstNames()[seat-1]), append(keys, standingKey(seat))
	}
	r.doubts.Add(form.Odd, say.List(names)+" stand, though not every chest is opened.", keys...)
}
