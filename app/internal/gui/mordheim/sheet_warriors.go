package mordheim

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// The keys of a warrior's fate.
const (
	fitKey    = "f"
	downKey   = "o"
	deadKey   = "d"
	absentKey = "a"
)

var kinds = []rules.Kind{rules.Hero, rules.Henchmen, rules.HiredSword}

// band is one seat's tab of the sheet.
type band struct {
	sheet   *sheet
	seat    int
	rows    []*fighterRow
	list    *fyne.Container
	hint    *kit.Text
	leader  *kit.Select
	name    *kit.Entry
	kind    *kit.Select
	content *fyne.Container
}

type fighterRow struct {
	// loaded keeps what a saved slip said and the row does not ask, so that opening a slip never changes it.
	loaded        rules.Fighter
	fate, enemies *kit.Cell
	earned        *kit.Text
}

const noLeader = "No leader"

func newBand(s *sheet, seat int) *band {
	b := &band{sheet: s, seat: seat, list: kit.Spaced(2), hint: small(""), name: kit.NewEntry("Another warrior")}
	b.leader, b.kind = kit.NewSelect(nil, func(int) { s.edit() }), kit.NewSelect(kit.Labels(kinds, rules.Kind.Label), nil)
	b.name.OnKey = func(key fyne.KeyName) bool { return key == fyne.KeyReturn && b.addTyped() }
	add := kit.NewButton("Add", func() {
		b.addTyped()
		kit.Focus(b.name)
	})
	b.content = kit.Spaced(4, b.hint, b.list, kit.Flow(
		kit.Row(kit.Label("Leader"), kit.Sized(110, 0, b.leader)), kit.Row(kit.Sized(135, 0, b.name), kit.Sized(115, 0, b.kind), add), s.onward(seat+2)))
	return b
}

// load lists those who fought, and then as absent any others of the roster.
func (b *band) load(fought, roster []rules.Fighter) {
	b.rows, b.list.Objects = nil, nil
	leader := noLeader
	for _, f := range fought {
		switch {
		case !f.Survived:
			b.add(f, deadKey)
		case f.OutOfAction:
			b.add(f, downKey)
		default:
			b.add(f, fitKey)
		}
		if f.Leader {
			leader = f.Name
		}
	}
	for _, f := range roster {
		if !b.has(f.Name) {
			b.add(f, absentKey)
		}
	}
	b.offerLeaders(leader)
}

func (b *band) has(name string) bool {
	return slices.ContainsFunc(b.rows, func(r *fighterRow) bool { return scoring.Key(r.loaded.Name) == scoring.Key(name) })
}

func (b *band) offerLeaders(chosen string) {
	options := []string{noLeader}
	for _, r := range b.rows {
		if r.loaded.Kind == rules.Hero {
			options = append(options, r.loaded.Name)
		}
	}
	b.leader.Offer(options, slices.Index(options, chosen))
	b.hint.Set("F fit, O out of action, D dead, A absent. Then the enemies that each Hero put out.")
	if len(b.rows) == 0 {
		b.hint.Set("No warband is recorded. The table can be scored without one; add warriors to work out their experience.")
	}
	b.list.Refresh()
}

// addTyped reports whether there was a name to add. The first Hero is taken for the leader.
func (b *band) addTyped() bool {
	f := rules.Fighter{Name: scoring.Tidy(b.name.Text), Kind: kinds[b.kind.SelectedIndex()]}
	if f.Name == "" {
		return false
	}
	if b.has(f.Name) {
		b.sheet.fault.Set(f.Name + " is on the slip already.")
		return true
	}
	leader := b.leader.Selected
	if f.Kind == rules.Hero && len(b.leader.Options) == 1 {
		leader = f.Name
	}
	b.add(f, fitKey)
	b.offerLeaders(leader)
	b.name.SetText("")
	b.sheet.edit()
	return true
}

func (b *band) add(f rules.Fighter, fate string) {
	tone := screen.SeatTone(b.seat + 1)
	r := &fighterRow{loaded: f, enemies: kit.NewFigure(99, tone, b.sheet.edit), earned: small("")}
	r.fate = kit.NewChoice(fitKey+downKey+deadKey+absentKey, []kit.Segment{
		{Label: "Fit", Tone: tone, Share: 4}, {Label: "Out", Tone: kit.Warn, Share: 4}, {Label: "Dead", Tone: kit.Bad, Share: 5}, {Label: "Absent", Tone: kit.Muted, Share: 6},
	}, b.sheet.edit)
	r.fate.Set(fate)
	r.enemies.Hint, r.enemies.Length = "0", 2
	if f.EnemiesOut > 0 {
		r.enemies.SetFigure(f.EnemiesOut)
	}
	r.enemies.Hidden = f.Kind != rules.Hero && f.EnemiesOut == 0
	name := kit.NewText(f.Name, kit.Style{Bold: f.Kind == rules.Hero})
	b.rows = append(b.rows, r)
	b.list.Objects = append(b.list.Objects, kit.Row(kit.Share(1, name), kit.Sized(180, 0, r.fate), kit.Sized(44, 0, r.enemies), kit.Share(3, r.earned)))
}

// fighter gives false for a warrior who was absent. One whose fate is rubbed out is taken as fit.
func (b *band) fighter(r *fighterRow) (rules.Fighter, bool) {
	f, fate := r.loaded, r.fate.Text
	f.EnemiesOut, _ = r.enemies.Figure()
	f.OutOfAction = fate == downKey || fate == deadKey && f.OutOfAction && !f.Survived
	f.Survived, f.Leader = fate != deadKey, b.leader.SelectedIndex() > 0 && b.leader.Selected == f.Name
	return f, fate != absentKey
}

func (b *band) fighters() []rules.Fighter {
	var fighters []rules.Fighter
	for _, r := range b.rows {
		if f, fought := b.fighter(r); fought {
			fighters = append(fighters, f)
		}
	}
	return fighters
}

func (b *band) showExperience(battle rules.Battle) {
	for _, r := range b.rows {
		if f, fought := b.fighter(r); fought {
			xp, reasons := battle.Experience(b.seat, f)
			r.earned.Set(fmt.Sprintf("%d XP: %s", xp, reasons))
		} else {
			r.earned.Set("Did not fight")
		}
	}
}
