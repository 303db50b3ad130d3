package slip

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// entry is the rows for one part of a scenario.
type entry interface {
	rows() []*row
	load(scoring.Reading)
	// read gives the part as far as it is typed, or nil for one that is left out, and its first blank cell.
	read() (*scoring.Reading, kit.Control)
	// cycle passes one of the part's holders on to the next player, after a click on the picture.
	cycle(item int)
}

// boardSheet is the Sheet of a scenario made of parts. Its rows and its picture both come from the definition.
type boardSheet struct {
	Rules   scoring.Rules
	Names   []string
	Habits  *Habits
	fields  []string
	entries map[string]entry
	picture *Picture
	content *fyne.Container
	changed func()
}

// Board makes the sheet for a Kings of War scenario.
func Board(s Seating, changed func()) Sheet {
	b := &boardSheet{Rules: s.Rules, Names: s.Names, Habits: s.Habits, entries: map[string]entry{}, content: kit.Spaced(5), picture: NewPicture(s.Names, nil)}
	b.changed = func() {
		b.redraw()
		changed()
	}
	for _, part := range s.Rules.Scenario.Parts {
		e := b.newEntry(part)
		if e == nil {
			continue
		}
		b.fields, b.entries[part.Field] = append(b.fields, part.Field), e
		for _, r := range e.rows() {
			b.content.Objects = append(b.content.Objects, r.Container)
		}
	}
	b.picture.OnTap = func(shape scoring.Shape) {
		b.entries[shape.Field].cycle(shape.Item)
		b.changed()
	}
	b.redraw()
	return b
}

func (b *boardSheet) newEntry(p scoring.Part) entry {
	switch title := p.Title(kit.Labels(b.Names, shortened)); p.Kind {
	case scoring.Counters:
		most := p.Count
		for _, owner := range b.Rules.Scenario.Parts {
			if owner.Field == p.Shares {
				most = owner.Count
			}
		}
		return &figuresEntry{row: figureRow(title, 2, most, b.changed)}
	case scoring.Total:
		return &figuresEntry{row: figureRow(title, 2, scoring.MaxFigure, b.changed)}
	case scoring.Tally:
		// A tally is asked for only when it counts, or a saved slip has it.
		e := &figuresEntry{row: figureRow(title, 2, scoring.MaxFigure, b.changed), spare: !b.Rules.System.NeedsUnits(b.Rules.Scenario)}
		e.row.Hidden = e.spare
		return e
	case scoring.Contest:
		return newContest(title, b.changed)
	case scoring.Marker:
		e := &markersEntry{}
		for i := range p.Pieces() {
			e.holders = append(e.holders, newHolder(p.PieceTitle(i, kit.Labels(b.Names, shortened)), b.Names, p.Destructible && i > 0, b.changed))
		}
		return e
	case scoring.Bluffs:
		return newBluffs(p, b.Names, b.Habits, b.changed)
	}
	return nil
}

func (b *boardSheet) Content() fyne.CanvasObject { return b.content }
func (b *boardSheet) Picture() fyne.CanvasObject { return b.picture }

func (b *boardSheet) board() (board scoring.Board, blank kit.Control) {
	board = scoring.Board{}
	for _, field := range b.fields {
		reading, missing := b.entries[field].read()
		blank = cmp.Or(blank, missing)
		if reading != nil {
			board[field] = *reading
		}
	}
	return board, blank
}

func (b *boardSheet) redraw() {
	board, _ := b.board()
	b.picture.Set(b.Rules.Scenario.Picture(board))
}

func (b *boardSheet) Facts() (scoring.Facts, kit.Control) {
	board, blank := b.board()
	return b.Rules.Scenario.WriteBoard(board), blank
}

func (b *boardSheet) Load(facts scoring.Facts) error {
	board, err := b.Rules.Scenario.ReadBoard(facts)
	for field, e := range b.entries {
		e.load(board[field])
	}
	b.redraw()
	return err
}

func (b *boardSheet) Mark(fault *scoring.FieldError) (marked bool) {
	for field, e := range b.entries {
		rows, sentence := e.rows(), ""
		if fault != nil && strings.Split(fault.Field, ".")[0] == field {
			sentence, marked = fault.Sentence, true
		}
		// A fault among bluffs can only be in a flip order, as the holders' cells take nothing wrong.
		if bluffs, ok := e.(*bluffsEntry); ok && len(bluffs.flips) > 0 {
			bluffs.mark(sentence)
		} else if len(rows) > 0 {
			rows[len(rows)-1].mark(sentence)
		}
	}
	return marked
}

// onlyTallies hides every row but the tallies, for a slip that gives only totals, or shows them again.
func (b *boardSheet) onlyTallies(only bool) {
	for _, part := range b.Rules.Scenario.Parts {
		if e := b.entries[part.Field]; e != nil && part.Kind != scoring.Tally {
			for _, r := range e.rows() {
				kit.Reveal(!only, r.Container)
			}
		}
		if bluffs, ok := b.entries[part.Field].(*bluffsEntry); ok && !only {
			bluffs.showFlips(bluffs.flipsShown)
		}
	}
}

func (b *boardSheet) tallies() (facts scoring.Facts, blank kit.Control) {
	board := scoring.Board{}
	for _, part := range b.Rules.Scenario.Parts {
		if part.Kind != scoring.Tally {
			continue
		}
		reading, missing := b.entries[part.Field].read()
		blank = cmp.Or(blank, missing)
		if reading != nil {
			board[part.Field] = *reading
		}
	}
	return b.Rules.Scenario.WriteBoard(board), blank
}

// flipping gives the bluffs whose flip order can be recorded, or nil.
func (b *boardSheet) flipping() *bluffsEntry {
	for _, field := range b.fields {
		if bluffs, ok := b.entries[field].(*bluffsEntry); ok && len(bluffs.flips) > 0 {
			return bluffs
		}
	}
	return nil
}

// untouched reports whether nothing that scores has been entered.
func (b *boardSheet) untouched() bool {
	for _, part := range b.Rules.Scenario.Parts {
		e := b.entries[part.Field]
		if e == nil || part.Kind == scoring.Tally {
			continue
		}
		if contest, ok := e.(*contestEntry); ok && contest.given != nil {
			return false
		}
		for _, r := range e.rows() {
			if slices.ContainsFunc(r.cells, func(c *kit.Cell) bool { return c.Text != "" }) {
				return false
			}
		}
	}
	return true
}
