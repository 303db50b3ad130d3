package mordheim

import (
	"fmt"
	"slices"
	"strconv"

	"muster/internal/form"
	"muster/internal/say"
	rules "muster/scoring/mordheim"
)

// What became of a chest's loot, when no seat took it.
const (
	leftBehind = "left"
	notKilled  = "not killed"
)

const dieFaces = 6

// takenBy is the fate of loot that a seat carried off.
func takenBy(seat int) string { return "seat-" + strconv.Itoa(seat) }

// anyLateKey wakes each chest's tick for being opened after the rout.
const anyLateKey form.Key = "chests.late"

// chestBoxes are the keys of one chest's row.
type chestBoxes struct{ late, roll, fate form.Key }

func boxesOf(chest int) chestBoxes {
	row := form.KeyOf("chests", chest)
	return chestBoxes{late: row + ".late", roll: row + ".roll", fate: row + ".fate"}
}

// bearer is a box of its own for each seat, so that one warband's warrior is never taken for another's namesake.
func (c chestBoxes) bearer(seat int) form.Key { return form.KeyOf(string(c.fate)+".bearer", seat) }

func (t table) loadChest(v form.Values, n int, chest rules.Chest) {
	keys := boxesOf(n)
	v.SetFigure(keys.roll, chest.Roll)
	if chest.AfterRout {
		v[keys.late], v[anyLateKey] = form.Ticked, form.Ticked
	}
	switch holds, by := chest.Holds(t.Rules.Scenario), chest.CarriedOff; {
	case by != nil:
		v[keys.fate] = takenBy(by.Seat)
		v.Set(keys.bearer(by.Seat), by.Warrior)
	case holds == rules.Alive && !chest.Killed:
		v[keys.fate] = notKilled
	case holds != rules.Empty:
		v[keys.fate] = leftBehind
	}
}

// chestSection also adds the opened chests to the battle.
func (r *reader) chestSection() form.Section {
	section := form.Section{
		Title: "Chests", Apart: true,
		Hint: "Each opened chest's die, then the name of who took its loot, or “left” or “not killed”.",
	}
	for n := 1; n <= r.chests(); n++ {
		section.Rows = append(section.Rows, r.chestRow(n))
	}
	if r.Use == form.OnPaper {
		section.Hint = "Each opened chest's die, and the player who took its loot, or “left” or “not killed”. " +
			"Late is after the rout."
	} else {
		section.Rows = append(section.Rows, form.Row{Label: "After the rout", Fields: []form.Field{{
			Key: anyLateKey, Kind: form.Tick, Need: form.Optional, Label: "Some were opened late",
			Dormant: len(r.standing()) != 1 && r.v[anyLateKey] == "",
		}}})
	}
	return section
}

// tabChests is the most chests that one tab of the window shows without scrolling.
const tabChests = 9

// chestSections gives the chests of a large table two tabs in the window.
func (r *reader) chestSections() []form.Section {
	whole, chests := r.chestSection(), r.chests()
	if chests <= tabChests || r.Use == form.OnPaper || r.Use == form.OnPhone {
		return []form.Section{whole}
	}
	half := (chests + 1) / 2
	first, rest := whole, whole
	first.Title, first.Rows = fmt.Sprintf("Chests 1–%d", half), whole.Rows[:half]
	rest.Title, rest.Rows = fmt.Sprintf("%d–%d", half+1, chests), whole.Rows[half:]
	return []form.Section{first, rest}
}

// chestRow asks for a fate only when there is loot, and for a bearer only when it was taken.
func (r *reader) chestRow(n int) form.Row {
	keys, anyLate := boxesOf(n), r.v[anyLateKey] != ""
	row := form.Row{Label: fmt.Sprintf("Chest %d", n)}
	late := form.Field{Key: keys.late, Kind: form.Tick, Need: form.Optional, Label: "Late", Dormant: !anyLate}
	roll := form.Field{Key: keys.roll, Need: form.Wanted, Label: "Die", Most: dieFaces}
	fate := form.Field{Key: keys.fate, Kind: form.Choice, Label: "Loot", Options: r.fates(rules.Alive), Dormant: true}
	bearer := form.Field{Key: keys.bearer(0), Kind: form.Text, Label: "Carried by", Dormant: true}

	face, opened := r.v.Figure(keys.roll)
	if opened && face == 0 {
		r.faults.Add(form.Mistyped, "A die shows 1 to 6. Leave a chest that stayed shut blank.", keys.roll)
	} else if opened && face <= dieFaces {
		chest := rules.Chest{Roll: face, AfterRout: anyLate && r.v[keys.late] != ""}
		holds := chest.Holds(r.Rules.Scenario)
		row.Note = string(holds)
		fate.Options, fate.Dormant = r.fates(holds), holds == rules.Empty
		chest.Killed = holds == rules.Alive && r.v[keys.fate] != "" && r.v[keys.fate] != notKilled
		fate.Value = r.v[keys.fate]
		if taker, _ := fate.Chosen(); taker.Seat > 0 && !fate.Dormant {
			bearer, chest.CarriedOff = r.bearerOf(keys, taker.Seat)
		}
		r.checkLate(keys, chest)
		r.battle.Chests = append(r.battle.Chests, chest)
	}
	row.Fields = []form.Field{late, roll, fate, bearer}
	return row
}

func (r *reader) fates(holds rules.Contents) (options []form.Option) {
	for i, name := range r.FirstNames() {
		options = append(options, form.Option{Value: takenBy(i + 1), Label: name, Seat: i + 1})
	}
	options = append(options, form.Option{Value: leftBehind, Label: "Left"})
	if holds == rules.Alive {
		options = append(options, form.Option{Value: notKilled, Label: "Not killed", Mood: form.Wary})
	}
	return options
}

// bearerOf asks which warrior carried the loot off, if any of the seat's fought.
func (r *reader) bearerOf(keys chestBoxes, seat int) (form.Field, *rules.Bearer) {
	box := form.Field{Key: keys.bearer(seat), Kind: form.Choice, Label: "Carried by", Options: []form.Option{{Label: "–"}}}
	for _, f := range r.battle.Warriors[seat-1] {
		box.Options = append(box.Options, form.Option{Value: f.Name, Label: f.Name, Seat: seat})
	}
	box.Dormant = len(r.battle.Warriors[seat-1]) == 0
	if box.Dormant {
		return box, &rules.Bearer{Seat: seat}
	}
	return box, &rules.Bearer{Seat: seat, Warrior: r.v[box.Key]}
}

// checkLate holds a chest that was opened after the rout to the one warband left standing.
func (r *reader) checkLate(keys chestBoxes, chest rules.Chest) {
	standing := r.standing()
	switch {
	case !chest.AfterRout || len(standing) == 0:
	case len(standing) > 1:
		text := say.Count(len(standing), "warband stands", "warbands stand") + ", so no chest was opened after a rout."
		r.faults.Add(form.Impossible, text, keys.late)
	case chest.CarriedOff != nil && !slices.Contains(standing, chest.CarriedOff.Seat):
		text := fmt.Sprintf("It was opened after the rout, so only %s can carry its loot off.", r.FirstNames()[standing[0]-1])
		r.faults.Add(form.Impossible, text, keys.fate)
	}
}
