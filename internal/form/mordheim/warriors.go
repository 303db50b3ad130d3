package mordheim

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"muster/internal/form"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// How a warrior fared. A blank is taken as fit.
const (
	fit    = "f"
	down   = "o"
	dead   = "d"
	absent = "a"
)

// The rules' own limits, which are checked here so that the fault stands at one box.
const (
	longestName = 60
	mostEnemies = 200
)

const (
	// mostRows has room for the 60 who may fight, and as many absent.
	mostRows = 120
	// oddEnemies is how many one warrior may put out before the figure is more likely a slip of the finger.
	oddEnemies = 9
	// printedSpares is how many rows paper has for a warband that is not recorded.
	printedSpares = 3
	noLeader      = "(none)"
)

var (
	kindOptions = []form.Option{
		{Value: "h", Label: rules.Hero.Label()},
		{Value: "g", Label: rules.Henchmen.Label()},
		{Value: "s", Label: rules.HiredSword.Label()},
	}
	kinds = map[string]rules.Kind{"h": rules.Hero, "g": rules.Henchmen, "s": rules.HiredSword}
)

func leaderKey(seat int) form.Key { return form.KeyOf("warriors.leader", seat) }

// warrior is one row of a warband. One that is listed comes from the roster or a saved slip, and its name and kind
// are carried. Any other is typed in.
type warrior struct {
	rules.Fighter
	row            form.Key
	listed, fought bool
}

func rowOf(seat, n int) form.Key { return form.KeyOf("warriors", seat, n) }

func (w warrior) nameKey() form.Key    { return w.row + ".name" }
func (w warrior) kindKey() form.Key    { return w.row + ".kind" }
func (w warrior) fateKey() form.Key    { return w.row + ".fate" }
func (w warrior) enemiesKey() form.Key { return w.row + ".enemies" }

// loadBand lists those who fought, and then as absent any others of the roster.
func loadBand(v form.Values, seat int, fought, roster []rules.Fighter) {
	all := slices.Clone(fought)
	for _, f := range roster {
		if !named(all, f.Name) {
			all = append(all, f)
		}
	}
	for i, f := range all {
		w := warrior{row: rowOf(seat, i+1)}
		v[w.row.Carried("name")], v[w.row.Carried("kind")] = f.Name, string(f.Kind)
		v[w.fateKey()] = absent
		if i < len(fought) {
			w.load(v, f)
		}
		if f.Leader && i < len(fought) {
			v[leaderKey(seat)] = f.Name
		} else if f.Kind == rules.Hero && v[leaderKey(seat)] == "" {
			v[leaderKey(seat)] = noLeader
		}
	}
}

func (w warrior) load(v form.Values, f rules.Fighter) {
	switch {
	case !f.Survived:
		v[w.fateKey()] = dead
	case f.OutOfAction:
		v[w.fateKey()] = down
	default:
		v[w.fateKey()] = fit
	}
	if f.OutOfAction && !f.Survived {
		v[w.row.Carried("down")] = form.Ticked
	}
	if f.EnemiesOut > 0 {
		v.SetFigure(w.enemiesKey(), f.EnemiesOut)
		v[w.row.Carried("enemies")] = form.Ticked
	}
}

func named(fighters []rules.Fighter, name string) bool {
	return slices.ContainsFunc(fighters, func(f rules.Fighter) bool { return scoring.Key(f.Name) == scoring.Key(name) })
}

// readBand gives a seat's rows up to the last with a name.
func readBand(v form.Values, seat int) (band []warrior) {
	used := 0
	for n := 1; n <= mostRows; n++ {
		if row := rowOf(seat, n); v[row.Carried("name")] != "" || v[warrior{row: row}.nameKey()] != "" {
			used = n
		}
	}
	for n := 1; n <= used; n++ {
		w := readWarrior(v, rowOf(seat, n))
		w.Leader = w.Kind == rules.Hero && w.Name == v[leaderKey(seat)]
		band = append(band, w)
	}
	return band
}

func readWarrior(v form.Values, row form.Key) warrior {
	w := warrior{row: row}
	w.Name, w.Kind = v[row.Carried("name")], rules.Kind(v[row.Carried("kind")])
	w.listed = w.Name != ""
	if !w.listed {
		w.Name, w.Kind = scoring.Tidy(v[w.nameKey()]), kinds[v[w.kindKey()]]
	}
	fate := v[w.fateKey()]
	w.fought, w.Survived = w.Name != "" && fate != absent, fate != dead
	w.OutOfAction = fate == down || fate == dead && v[row.Carried("down")] != ""
	if w.countsEnemies(v) {
		w.EnemiesOut, _ = v.Figure(w.enemiesKey())
	}
	return w
}

// countsEnemies is true of Heroes, and of anyone for whom a saved slip had a count.
func (w warrior) countsEnemies(v form.Values) bool {
	return w.Kind == rules.Hero || v[w.row.Carried("enemies")] != ""
}

func fighters(band []warrior) (fought []rules.Fighter) {
	for _, w := range band {
		if w.fought {
			fought = append(fought, w.Fighter)
		}
	}
	return fought
}

// bandSection has a seat's warriors, a row for one more, and the leader.
func (r *reader) bandSection(seat int) form.Section {
	band := r.bands[seat-1]
	section := form.Section{
		Title: r.FirstNames()[seat-1], Seat: seat, Apart: true,
		Hint: "F fit, O out of action, D dead, A absent. Then the enemies that each Hero put out.",
	}
	if r.Use == form.OnPaper {
		section.Hint = "What became of each, and how many enemies each Hero put out."
	} else if !slices.ContainsFunc(band, func(w warrior) bool { return w.listed }) {
		section.Hint = "No warband is recorded. The table can be scored without one; add warriors for their experience."
	}
	var above []rules.Fighter
	for _, w := range band {
		r.checkWarrior(w, above)
		above = append(above, w.Fighter)
		section.Rows = append(section.Rows, r.warriorRow(seat, w))
	}
	for n := len(band) + 1; n <= min(len(band)+r.spares(band), mostRows); n++ {
		section.Rows = append(section.Rows, r.warriorRow(seat, warrior{row: rowOf(seat, n)}))
	}
	section.Rows = append(section.Rows, leaderRow(seat, band))
	return section
}

func (r *reader) spares(band []warrior) int {
	if r.Use == form.OnPaper && len(band) == 0 {
		return printedSpares
	}
	return 1
}

func (r *reader) warriorRow(seat int, w warrior) form.Row {
	row := form.Row{Label: w.Name}
	if !w.listed {
		row.Label, row.Fields = "Another", []form.Field{
			{Key: w.nameKey(), Kind: form.Text, Need: form.Optional, Label: "Name"},
			{Key: w.kindKey(), Kind: form.Choice, Label: "Kind", Options: kindOptions, Dormant: w.Name == ""},
		}
	}
	fates := []form.Option{
		{Value: fit, Label: "Fit", Seat: seat}, {Value: down, Label: "Out", Mood: form.Wary},
		{Value: dead, Label: "Dead", Mood: form.Bad}, {Value: absent, Label: "Absent"},
	}
	row.Fields = append(row.Fields, form.Field{
		Key: w.fateKey(), Kind: form.Choice, Need: form.Optional, Label: "Fate", Options: fates, Dormant: w.Name == "",
	})
	if counts := w.countsEnemies(r.v); counts || !w.listed {
		row.Fields = append(row.Fields, form.Field{
			Key: w.enemiesKey(), Need: form.Optional, Label: "Enemies", Most: mostEnemies, Dormant: !counts || w.Name == "",
		})
	}
	switch {
	case r.Use == form.OnPaper:
	case w.fought:
		xp, reasons := r.battle.Experience(seat-1, w.Fighter)
		row.Note = fmt.Sprintf("%d XP: %s", xp, reasons)
	case w.Name != "":
		row.Note = "Did not fight"
	}
	return row
}

func (r *reader) checkWarrior(w warrior, above []rules.Fighter) {
	switch {
	case w.listed || w.Name == "":
	case named(above, w.Name):
		r.faults.Add(form.Impossible, w.Name+" is on the slip already.", w.nameKey())
	case utf8.RuneCountInString(w.Name) > longestName:
		r.faults.Add(form.Impossible, fmt.Sprintf("A name has at most %d characters.", longestName), w.nameKey())
	}
	if w.fought && w.EnemiesOut > oddEnemies {
		text := fmt.Sprintf("%s put %d enemies out of action, which is more than most do.", w.Name, w.EnemiesOut)
		r.doubts.Add(form.Odd, text, w.enemiesKey())
	}
}

func leaderRow(seat int, band []warrior) form.Row {
	box := form.Field{Key: leaderKey(seat), Kind: form.Choice}
	for _, w := range band {
		if w.Kind == rules.Hero && w.Name != "" {
			box.Options = append(box.Options, form.Option{Value: w.Name, Label: w.Name, Seat: seat})
		}
	}
	if len(box.Options) == 0 {
		return form.Row{Label: "Leader", Fields: []form.Field{{Key: box.Key, Kind: form.Text, Dormant: true}}}
	}
	box.Options = append(box.Options, form.Option{Value: noLeader, Label: "No leader"})
	return form.Row{Label: "Leader", Fields: []form.Field{box}}
}
