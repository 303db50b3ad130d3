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
	mostExtraXP = 99
	mostDead    = 99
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

// anyExtraKey wakes the boxes for extra experience, which Living Treasure seldom needs.
func anyExtraKey(seat int) form.Key { return form.KeyOf("warriors.extra", seat) }

func (r *reader) asksExtra(seat int) bool { return r.battle.Plain || r.v[anyExtraKey(seat)] != "" }

// warrior is one row of a warband. One that is listed comes from the roster or a saved slip, and its name and kind
// are carried. Any other is typed in.
type warrior struct {
	rules.Fighter
	row            form.Key
	listed, fought bool
	// size is that of a Henchman group on the roster, or 0.
	size int
}

func rowOf(seat, n int) form.Key { return form.KeyOf("warriors", seat, n) }

func (w warrior) nameKey() form.Key    { return w.row + ".name" }
func (w warrior) kindKey() form.Key    { return w.row + ".kind" }
func (w warrior) fateKey() form.Key    { return w.row + ".fate" }
func (w warrior) enemiesKey() form.Key { return w.row + ".enemies" }
func (w warrior) deadKey() form.Key    { return w.row + ".dead" }
func (w warrior) extraKey() form.Key   { return w.row + ".extra" }

// loadBand lists those who fought, and then as absent any others of the roster.
func loadBand(v form.Values, seat int, fought []rules.Fighter, roster *rules.Warband) {
	all := slices.Clone(fought)
	for _, m := range roster.Roster {
		if !named(all, m.Name) {
			all = append(all, rules.Fighter{Name: m.Name, Kind: m.Kind, Leader: m.Leader, Survived: true})
		}
	}
	for i, f := range all {
		w := warrior{row: rowOf(seat, i+1)}
		v[w.row.Carried("name")], v[w.row.Carried("kind")] = f.Name, string(f.Kind)
		v[w.fateKey()] = absent
		if size := sizeOf(roster, f); size > 0 {
			v.SetFigure(w.row.Carried("size"), size)
		}
		if earnsNone(roster, f) {
			v[w.row.Carried("untaught")] = form.Ticked
		}
		if f.ExtraXP > 0 {
			v[anyExtraKey(seat)] = form.Ticked
		}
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

func sizeOf(roster *rules.Warband, f rules.Fighter) int {
	for _, m := range roster.Roster {
		if f.Kind == rules.Henchmen && scoring.Key(m.Name) == scoring.Key(f.Name) {
			return m.Count
		}
	}
	return 0
}

func (w warrior) load(v form.Values, f rules.Fighter) {
	for key, count := range map[form.Key]int{w.deadKey(): f.Dead, w.extraKey(): f.ExtraXP} {
		if count > 0 {
			v.SetFigure(key, count)
		}
	}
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
func readBand(v form.Values, seat int, extra bool) (band []warrior) {
	used := 0
	for n := 1; n <= mostRows; n++ {
		if row := rowOf(seat, n); v[row.Carried("name")] != "" || v[warrior{row: row}.nameKey()] != "" {
			used = n
		}
	}
	for n := 1; n <= used; n++ {
		w := readWarrior(v, rowOf(seat, n))
		w.Leader = w.Kind == rules.Hero && w.Name == v[leaderKey(seat)]
		if extra {
			w.ExtraXP, _ = v.Figure(w.extraKey())
		}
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
	if w.Kind == rules.Henchmen {
		w.size, _ = v.Figure(row.Carried("size"))
		w.Dead, _ = v.Figure(w.deadKey())
		w.Survived = w.Survived && (w.size == 0 || w.Dead < w.size)
	}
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
		Hint: "F fit, O out of action, D dead, A absent. Then the enemies that a Hero put out, or a group's dead.",
	}
	if r.Use == form.OnPaper {
		section.Hint = "Tick what became of each. Write the enemies that a Hero put out, how many of a group died, " +
			"and any extra experience."
	} else if !slices.ContainsFunc(band, func(w warrior) bool { return w.listed }) {
		section.Hint = "No warband is recorded. The table can be scored without one; add warriors for their experience."
	}
	var above []rules.Fighter
	for _, w := range band {
		r.checkWarrior(w, above)
		r.checkDead(w)
		above = append(above, w.Fighter)
		section.Rows = append(section.Rows, r.warriorRow(seat, w))
	}
	for n := len(band) + 1; n <= min(len(band)+r.spares(band), mostRows); n++ {
		section.Rows = append(section.Rows, r.warriorRow(seat, warrior{row: rowOf(seat, n)}))
	}
	if r.Use != form.OnPaper {
		section.Rows = append(section.Rows, leaderRow(seat, band), form.Row{Label: "Experience", Fields: []form.Field{{
			Key: anyExtraKey(seat), Kind: form.Tick, Need: form.Optional, Label: "Some earned extra",
			Dormant: r.battle.Plain || len(band) == 0,
		}}})
	}
	return section
}

func (r *reader) spares(band []warrior) int {
	switch {
	case r.Use != form.OnPaper:
		return 1
	case len(band) == 0:
		return printedSpares
	}
	return 0
}

func (r *reader) warriorRow(seat int, w warrior) form.Row {
	row := form.Row{Label: w.Name}
	switch paper := r.Use == form.OnPaper; {
	case !w.listed && paper:
		row.Label, row.Fields = "", []form.Field{{Key: w.nameKey(), Kind: form.Text, Label: "Name and kind"}}
	case !w.listed:
		row.Label, row.Fields = "Another", []form.Field{
			{Key: w.nameKey(), Kind: form.Text, Need: form.Optional, Label: "Name"},
			{Key: w.kindKey(), Kind: form.Choice, Label: "Kind", Options: kindOptions, Dormant: w.Name == ""},
		}
	case w.size > 0:
		row.Label = fmt.Sprintf("%s ×%d", w.Name, w.size)
	case w.Leader && paper:
		row.Label += " (leader)"
	}
	row.Fields = append(append(row.Fields, r.fateBox(seat, w)), r.countBoxes(seat, w)...)
	if r.Use != form.OnPaper {
		row.Note = r.note(seat, w)
	}
	return row
}

// fateBox says of a group that Dead is all of it. On paper a group has only its count of dead.
func (r *reader) fateBox(seat int, w warrior) form.Field {
	died := form.Option{Value: dead, Label: "Dead", Mood: form.Bad}
	if w.Kind == rules.Henchmen && w.size != 1 {
		died.Label = "All dead"
	}
	fates := []form.Option{
		{Value: fit, Label: "Fit", Seat: seat}, {Value: down, Label: "Out", Mood: form.Wary},
		died, {Value: absent, Label: "Absent"},
	}
	if w.Kind == rules.Henchmen && r.Use == form.OnPaper {
		fates = slices.DeleteFunc(fates, func(o form.Option) bool { return o == died })
	}
	return form.Field{
		Key: w.fateKey(), Kind: form.Choice, Need: form.Optional, Label: "Fate", Options: fates, Dormant: w.Name == "",
	}
}

func (r *reader) countBoxes(seat int, w warrior) (boxes []form.Field) {
	add := func(key form.Key, label string, most int, asked bool) {
		if asked || !w.listed {
			boxes = append(boxes, form.Field{
				Key: key, Need: form.Optional, Label: label, Most: most, Dormant: !asked || w.Name == "",
			})
		}
	}
	add(w.enemiesKey(), "Enemies", mostEnemies, w.countsEnemies(r.v))
	add(w.deadKey(), "Died", mostDead, w.Kind == rules.Henchmen)
	add(w.extraKey(), "+XP", mostExtraXP, r.asksExtra(seat) || r.Use == form.OnPaper)
	return boxes
}

// note tells what follows from a warrior's row.
func (r *reader) note(seat int, w warrior) string {
	xp, reasons := r.battle.Experience(seat-1, w.Fighter)
	earned := fmt.Sprintf("%d XP: %s", xp, reasons)
	if r.v[w.row.Carried("untaught")] != "" {
		earned = "Earns no XP"
	}
	switch {
	case w.Name == "":
		return ""
	case !w.fought:
		return "Did not fight"
	case w.size > 1 && !w.Survived:
		return fmt.Sprintf("All %d die, and the group leaves the roster", w.size)
	case w.size > 1 && w.Dead > 0:
		return fmt.Sprintf("%d of %d left. %s", w.size-w.Dead, w.size, earned)
	}
	return earned
}

func (r *reader) checkDead(w warrior) {
	switch {
	case !w.fought || w.size == 0 || w.Dead == 0:
	case w.Dead > w.size:
		r.faults.Add(form.Impossible, fmt.Sprintf("%s had only %d.", w.Name, w.size), w.deadKey())
	case w.Dead < w.size && !w.Survived:
		text := fmt.Sprintf("%d of %d died, so they are not all dead.", w.Dead, w.size)
		r.faults.Add(form.Impossible, text, w.fateKey(), w.deadKey())
	}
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

func earnsNone(roster *rules.Warband, f rules.Fighter) bool {
	return slices.ContainsFunc(roster.Roster, func(m rules.Member) bool { return m.NoExperience && m.Name == f.Name })
}
