// Package ritual is the slip of a table of The Final Ritual, with the tracker that fills it in as the game is played.
package ritual

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/ritual"
)

// field is one line of the slip, with room for a fault under it.
type field struct {
	name  string
	cell  *kit.Cell
	fault *kit.Text
}

// sheet keeps the game in its cells, so that the tracker and the keyboard never disagree.
type sheet struct {
	changed                                func()
	heroes, alive, priestess, turn, relics *kit.Cell
	fields                                 []field
	// incantations are a turn, Relics and successes each. The last row is always blank.
	incantations     [][3]*kit.Cell
	rows             *fyne.Container
	incantationFault *kit.Text
	track            *track
	tracker          *tracker
	content, side    *fyne.Container
}

// NewSheet makes the sheet for a table of The Final Ritual.
func NewSheet(seating slip.Seating, changed func()) slip.Sheet {
	s := &sheet{changed: changed, content: kit.Spaced(5), rows: kit.Spaced(5), incantationFault: kit.Note("", kit.Bad), track: newTrack()}
	tone := screen.SeatTone(1)
	s.content.Add(labelled("", kit.NewText(seating.Names[0], kit.Style{Tone: tone, Bold: true, Align: fyne.TextAlignCenter})))
	s.heroes = kit.NewChoice("34", []kit.Segment{{Label: "3", Tone: tone, Share: 1}, {Label: "4", Tone: tone, Share: 1}}, s.edit)
	s.priestess = kit.NewChoice("yn", []kit.Segment{{Label: "Yes", Tone: kit.Good, Share: 1}, {Label: "No", Tone: kit.Bad, Share: 1}}, s.edit)
	s.alive, s.turn, s.relics = s.figure(4), s.figure(ritual.Turns), s.figure(ritual.AllRelics)
	for _, f := range []struct {
		label, name string
		cell        *kit.Cell
	}{
		{"Heroes", "heroes", s.heroes}, {"Heroes alive", "heroes_alive", s.alive}, {"Priestess alive", "priestess_alive", s.priestess},
		{"Last turn", "last_turn", s.turn}, {"Relics left", "relics_left", s.relics},
	} {
		fault := kit.Note("", kit.Bad)
		s.fields = append(s.fields, field{f.name, f.cell, fault})
		s.content.Add(kit.Spaced(2, labelled(f.label, f.cell), fault))
	}
	head := func(text string) fyne.CanvasObject {
		label := kit.Label(text)
		label.Style = kit.Style{Tone: kit.Muted, Size: kit.Small, Align: fyne.TextAlignCenter}
		return label
	}
	s.content.Objects = append(s.content.Objects, labelled("", head("Turn"), head("Relics"), head("Successes")), s.rows, s.incantationFault)
	s.tracker = newTracker(s)
	s.side = kit.Column(s.track, s.tracker.content)
	return s
}

func labelled(label string, columns ...fyne.CanvasObject) *fyne.Container {
	row := kit.Row(kit.Sized(104, 0, kit.Label(label)))
	for _, column := range columns {
		row.Add(kit.Grow(column))
	}
	return row
}

func (s *sheet) figure(most int) *kit.Cell {
	cell := kit.NewFigure(most, screen.SeatTone(1), s.edit)
	cell.Length = min(cell.Length, 2)
	return cell
}

func number(cell *kit.Cell) int {
	n, _ := cell.Figure()
	return n
}

func isBlank(cell *kit.Cell) bool { return cell.Text == "" }

func unused(row [3]*kit.Cell) bool { return isBlank(row[0]) && isBlank(row[1]) && isBlank(row[2]) }

func (s *sheet) addRow() [3]*kit.Cell {
	row := [3]*kit.Cell{s.figure(ritual.Turns), s.figure(ritual.AllRelics), s.figure(99)}
	s.incantations = append(s.incantations, row)
	s.rows.Add(labelled(fmt.Sprintf("Incantation %d", len(s.incantations)), row[0], row[1], row[2]))
	return row
}

func (s *sheet) edit() {
	s.render()
	s.changed()
}

func (s *sheet) render() {
	if n := len(s.incantations); n == 0 || !unused(s.incantations[n-1]) {
		s.addRow()
	}
	game, blank := s.read()
	if blank == nil {
		s.tracker.Game = game
	}
	s.relics.Hint = fmt.Sprintf("%d, unless more were lost", ritual.Siege{Incantations: game.Incantations}.Relics())
	s.relics.Refresh()
	s.track.set(game)
	s.tracker.render(game, blank == nil)
}

// read gives the game with blanks as 0, and the first blank that matters.
func (s *sheet) read() (game ritual.Siege, blank kit.Control) {
	game = ritual.Siege{
		Heroes: number(s.heroes), HeroesAlive: number(s.alive), PriestessAlive: s.priestess.Text != "n", LastTurn: number(s.turn),
		Barricades: s.tracker.barricades.life(),
	}
	if !isBlank(s.relics) {
		game.RelicsLeft = new(number(s.relics))
	}
	required := []*kit.Cell{s.heroes, s.alive, s.priestess, s.turn}
	for _, row := range s.incantations {
		if !unused(row) {
			required = append(required, row[:]...)
			game.Incantations = append(game.Incantations, ritual.Incantation{Turn: number(row[0]), Relics: number(row[1]), Successes: number(row[2])})
		}
	}
	if i := slices.IndexFunc(required, isBlank); i >= 0 {
		blank = required[i]
	}
	return game, blank
}

// show puts a game in the cells, or blanks them for the zero Siege.
func (s *sheet) show(game ritual.Siege) {
	for _, f := range s.fields {
		f.cell.Set("")
	}
	if game.Heroes != 0 {
		s.heroes.SetFigure(game.Heroes)
		s.alive.SetFigure(game.HeroesAlive)
		s.priestess.Set(map[bool]string{true: "y", false: "n"}[game.PriestessAlive])
		s.turn.SetFigure(game.LastTurn)
	}
	if game.RelicsLeft != nil {
		s.relics.SetFigure(*game.RelicsLeft)
	}
	s.incantations, s.rows.Objects = nil, nil
	for _, incantation := range game.Incantations {
		row := s.addRow()
		row[0].SetFigure(incantation.Turn)
		row[1].SetFigure(incantation.Relics)
		row[2].SetFigure(incantation.Successes)
	}
	s.tracker.barricades.show(game.Barricades)
}

func (s *sheet) Content() fyne.CanvasObject { return s.content }
func (s *sheet) Picture() fyne.CanvasObject { return s.side }

func (s *sheet) Load(facts scoring.Facts) (err error) {
	var game ritual.Siege
	if len(facts) > 0 {
		game, err = ritual.Read(facts)
	}
	s.tracker.reset()
	s.show(game)
	s.render()
	return err
}

func (s *sheet) Facts() (scoring.Facts, kit.Control) {
	game, blank := s.read()
	facts, err := game.Facts()
	if err != nil {
		// With no fields the form refuses the slip, so nothing wrong can be saved.
		s.tracker.fault.SetError(err)
	}
	return facts, cmp.Or(blank, s.tracker.awaited(game))
}

func (s *sheet) Mark(fault *scoring.FieldError) (marked bool) {
	sentenceFor := func(name string) string {
		if fault == nil || fault.Field != name {
			return ""
		}
		marked = true
		return fault.Sentence
	}
	for _, f := range s.fields {
		f.fault.Set(sentenceFor(f.name))
		f.cell.Mark(f.fault.Text != "")
	}
	s.incantationFault.Set(sentenceFor("incantations"))
	// The row at fault is the first that an otherwise sound game cannot take.
	game, _ := s.read()
	probe, seeking := ritual.Siege{Heroes: game.Heroes, HeroesAlive: 1, PriestessAlive: true, LastTurn: game.LastTurn}, s.incantationFault.Text != ""
	for _, row := range s.incantations {
		if !unused(row) {
			probe.Incantations = game.Incantations[:len(probe.Incantations)+1]
		}
		faulty := seeking && probe.Check() != nil
		for _, cell := range row {
			cell.Mark(faulty)
		}
		seeking = seeking && !faulty
	}
	return marked
}
