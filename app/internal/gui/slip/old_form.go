package slip

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// mode is what the form asks for.
type mode int

const (
	wholeBoard mode = iota
	totalsOnly
	byHand
)

// ending is one choice of how the game ended. Each field is a seat, or 0.
type ending struct {
	label                      string
	conceded, timedOut, noShow int
}

// Form is the slip of one table. It keeps what is typed for as long as it is kept.
type Form struct {
	Seating
	// Actions is a bar beside the verdict, for the owner's buttons.
	Actions *fyne.Container
	// OnChanged runs after every edit.
	OnChanged func()
	// Result is the score of what is typed. It is nil while the slip is incomplete or at fault.
	Result *scoring.Result
	// Edited is true when something has been typed since the form was loaded.
	Edited bool

	sheet         Sheet
	board         *boardSheet
	modes         []mode
	endings       []ending
	mode          *kit.Select
	ending        *kit.Select
	provisional   *kit.Check
	flips         *kit.Check
	vp, tp        *row
	kills         *row
	reason        *kit.Entry
	reasonRow     *fyne.Container
	heads         *fyne.Container
	picture, help fyne.CanvasObject
	sum           *Sum
	verdict       *kit.Text
	notes         *kit.Text
	content       *fyne.Container
	// handFacts are the board of a saved slip that was set by hand, which the form keeps but does not show.
	handFacts scoring.Facts
	fault     error
	blank     kit.Control
}

// NewForm makes a blank slip.
func NewForm(s Seating, _ NewAide) *Form {
	newSheet := Board
	s.Habits = cmp.Or(s.Habits, &Habits{})
	f := &Form{Seating: s, Actions: kit.Row(), sum: NewSum(s.Names), verdict: kit.Paragraph("", kit.Muted), notes: kit.Paragraph("", kit.Warn)}
	f.verdict.Style.Size, f.verdict.Bold = kit.Large, true
	f.sheet = newSheet(s, f.edit)
	f.board, _ = f.sheet.(*boardSheet)
	seats := len(s.Names)
	f.vp, f.tp = figureRow("Victory points", seats, scoring.MaxFigure, f.edit), figureRow("TP, if also set by hand", seats, scoring.MaxFigure, f.edit)
	f.kills, f.heads = figureRow("Kills", seats, scoring.MaxFigure, f.edit), heads(s.Names)
	f.reason = kit.NewEntry("Why it is set by hand")
	f.reasonRow = labelled("Reason", f.reason)

	entry := kit.Spaced(5, f.heads, f.sheet.Content(), f.vp.Container, f.kills.Container, f.tp.Container, f.reasonRow)
	body := kit.Spaced(12, entry, f.sum.Container)
	if pictured, ok := f.sheet.(Pictured); ok {
		f.picture = pictured.Picture()
		f.help = kit.Pad(0, 6, kit.Note(keysHelp(s), kit.Muted))
		entry.Add(f.help)
		body = kit.Row(kit.Grow(entry), kit.Sized(4, 0, kit.Row()), kit.Grow(kit.Column(f.picture, f.sum.Container)))
	}
	f.content = kit.Column(kit.Grow(kit.Scroll(body)), f.options(), f.notes, kit.Band(kit.Wash, kit.Row(kit.Grow(f.verdict), kit.Column(kit.Space(), f.Actions, kit.Space()))))
	f.Load(nil)
	return f
}

func keysHelp(s Seating) string {
	help := "Tab moves on."
	if slices.ContainsFunc(s.Rules.Scenario.Parts, func(p scoring.Part) bool { return p.Kind == scoring.Marker || p.Kind == scoring.Bluffs }) {
		help = "Type 1, 2 or 0 for nobody, or click the board."
	} else if slices.ContainsFunc(s.Rules.Scenario.Parts, func(p scoring.Part) bool { return p.Kind == scoring.Contest }) {
		help = "Type each Unit Strength, or click the board."
	}
	if s.Event != nil {
		help += " Enter saves."
	}
	return help
}

func (f *Form) options() fyne.CanvasObject {
	armies := f.Rules.Game.Profile().Armies
	f.modes, f.endings = []mode{wholeBoard}, []ending{{label: "Played out"}}
	if armies {
		f.modes = append(f.modes, totalsOnly)
	}
	if f.Event != nil {
		f.modes = append(f.modes, byHand)
	}
	for seat := 1; seat <= 2 && len(f.Names) == 2; seat++ {
		name := firstName(f.Names[seat-1], f.Names)
		if armies {
			f.endings = append(f.endings, ending{label: name + " conceded", conceded: seat}, ending{label: name + " timed out", timedOut: seat})
		}
		f.endings = append(f.endings, ending{label: name + " did not show", noShow: seat})
	}
	f.mode = kit.NewSelect(kit.Labels(f.modes, func(m mode) string { return [...]string{"Whole slip", "Totals only", "Set by hand"}[m] }), func(i int) {
		if f.modes[i] != byHand {
			f.Habits.Totals = f.modes[i] == totalsOnly
		}
		f.edit()
	})
	f.ending = kit.NewSelect(kit.Labels(f.endings, func(e ending) string { return e.label }), func(int) { f.edit() })
	f.provisional = kit.NewCheck("Provisional", func(bool) { f.edit() })
	f.flips = kit.NewCheck("Flip order", func(on bool) {
		f.Habits.Flips = on
		f.board.flipping().showFlips(on)
		f.edit()
	})
	ending, mode := kit.Sized(190, 0, f.ending), kit.Sized(130, 0, f.mode)
	ending.Hidden, mode.Hidden, f.provisional.Hidden = len(f.endings) == 1, len(f.modes) == 1, f.Event == nil
	return kit.Flow(ending, mode, f.flips, f.provisional)
}

// Content is the form, to be given room to grow.
func (f *Form) Content() fyne.CanvasObject { return f.content }

// Load shows a saved slip, or a blank one for nil.
func (f *Form) Load(saved *scoring.Slip) {
	slip, m := *cmp.Or(saved, &scoring.Slip{}), wholeBoard
	switch {
	case slip.ByHand != "":
		m = byHand
	case slip.VP != nil, saved == nil && f.Habits.Totals && f.board != nil:
		m = totalsOnly
	}
	end := ending{conceded: slip.Conceded, timedOut: slip.TimedOut, noShow: slip.NoShow}
	same := func(e ending) bool { return e == ending{e.label, end.conceded, end.timedOut, end.noShow} }
	if !slices.ContainsFunc(f.endings, same) {
		end.label = "Conceded and timed out"
		f.endings = append(f.endings, end)
	}
	f.ending.Offer(kit.Labels(f.endings, func(e ending) string { return e.label }), slices.IndexFunc(f.endings, same))
	f.mode.Offer(f.mode.Options, max(slices.Index(f.modes, m), 0))
	f.provisional.Set(slip.Provisional)
	f.vp.load(slip.VP)
	f.tp.load(slip.TP)
	f.kills.load(slip.Kills)
	f.reason.OnChanged = nil
	f.reason.SetText(slip.ByHand)
	f.reason.OnChanged = func(string) { f.edit() }
	f.handFacts = nil
	if m == byHand {
		f.handFacts = slip.Facts
	}
	err := f.sheet.Load(slip.Facts)
	f.Edited = false
	f.update()
	if err != nil {
		f.Refuse(err)
	}
}

// Retype puts another slip on the form, as if it had been typed.
func (f *Form) Retype(slip scoring.Slip) {
	f.Load(&slip)
	f.edit()
}

// ToggleTotals switches between the whole slip and its totals alone.
func (f *Form) ToggleTotals() {
	if f.board != nil {
		f.mode.SetSelectedIndex(1 - min(f.mode.SelectedIndex(), 1))
		f.Focus()
	}
}

func (f *Form) edit() {
	f.Edited = true
	f.update()
	if f.OnChanged != nil {
		f.OnChanged()
	}
}

// arrange shows the rows that the mode and the ending call for.
func (f *Form) arrange(m mode, played bool) {
	if f.board != nil {
		f.board.onlyTallies(m != wholeBoard)
	}
	flipping := played && m == wholeBoard && f.board != nil && f.board.flipping() != nil
	kit.Reveal(flipping, f.flips)
	if flipping {
		f.flips.Set(f.board.flipping().flipsShown)
	}
	kit.Reveal(played && (m == wholeBoard || f.board != nil), f.sheet.Content())
	kit.Reveal(played && (m != wholeBoard || f.board != nil), f.heads)
	kit.Reveal(played && m != wholeBoard, f.vp.Container)
	kit.Reveal(played && m == byHand, f.tp.Container, f.reasonRow)
	kit.Reveal(played && f.Rules.Game.Profile().Armies, f.kills.Container)
	if f.picture != nil {
		kit.Reveal(played && m == wholeBoard, f.picture, f.help)
	}
}

// read gives the slip with blanks as 0, so that a fault shows as soon as it is typed, and the first blank that matters.
func (f *Form) read() (slip scoring.Slip, blank kit.Control) {
	m, end := f.modes[f.mode.SelectedIndex()], f.endings[f.ending.SelectedIndex()]
	slip = scoring.Slip{Conceded: end.conceded, TimedOut: end.timedOut, NoShow: end.noShow, Provisional: f.provisional.Checked}
	f.arrange(m, end.noShow == 0)
	if end.noShow != 0 {
		return slip, nil
	}
	var blankVP, blankKills, blankTP kit.Control
	if m == wholeBoard {
		slip.Facts, blank = f.sheet.Facts()
	} else {
		slip.VP, _, blankVP = f.vp.figures()
	}
	// The board of a conceded game may be left wholly blank.
	if f.board != nil && (m != wholeBoard || end.conceded != 0 && f.board.untouched()) {
		slip.Facts, blank = f.board.tallies()
	}
	if f.kills.Visible() {
		slip.Kills, blankKills = f.kills.optional()
	}
	if m == byHand {
		slip.TP, blankTP = f.tp.optional()
		if slip.ByHand = scoring.Tidy(f.reason.Text); slip.ByHand == "" {
			slip.ByHand, blankTP = "reason to come", cmp.Or[kit.Control](blankTP, f.reason)
		}
		for field, value := range f.handFacts {
			if slip.Facts != nil && slip.Facts[field] == nil {
				slip.Facts[field] = value
			}
		}
	}
	return slip, cmp.Or(blank, blankVP, blankKills, blankTP)
}

// update scores what is typed, and shows the sum, the verdict and any fault.
func (f *Form) update() {
	slip, blank := f.read()
	result, err := f.Rules.Score(slip, len(f.Names))
	fault, atField := errors.AsType[*scoring.FieldError](err)
	// Kills that the rules need are a blank like any other, not yet a mistake.
	if atField && fault.Field == "kills" && slip.Kills == nil && f.kills.Visible() {
		blank, slip.Kills = cmp.Or[kit.Control](blank, f.kills.cells[0]), make([]int, len(f.Names))
		result, err = f.Rules.Score(slip, len(f.Names))
		fault, atField = errors.AsType[*scoring.FieldError](err)
	}
	// Half a total is not yet a wrong one, and only a board's faults are certain before it is whole.
	if _, _, blankVP := f.vp.figures(); atField && blank != nil && (f.board == nil || fault.Field == "vp" && blankVP != nil) {
		fault, err = nil, nil
	}
	if err != nil {
		result = nil
	}
	f.fault, f.blank, f.Result = err, blank, nil
	marked := f.sheet.Mark(fault)
	for field, r := range map[string]*row{"vp": f.vp, "kills": f.kills, "tp": f.tp} {
		if fault != nil && fault.Field == field && r.Visible() {
			r.mark(fault.Sentence)
			marked = true
		} else {
			r.mark("")
		}
	}
	var notes []string
	if result != nil {
		notes = slices.Clone(result.Warnings)
	}
	f.sum.Set(f.Rules, result, blank == nil)
	switch {
	case err != nil && marked:
		f.verdict.Say("That cannot be right", kit.Bad)
	case err != nil:
		f.verdict.Say("That cannot be scored", kit.Bad)
		notes = []string{err.Error()}
	case blank != nil || result == nil:
		f.verdict.Say("Fill in the slip", kit.Muted)
	default:
		f.Result = result
		f.verdict.Say(result.Verdict(kit.Labels(f.Names, shortened)), oldTone(result))
	}
	f.notes.Say(strings.Join(notes, "\n"), kit.Warn)
	kit.Settle(f.content)
}

func oldTone(result *scoring.Result) kit.Tone {
	if winner := slices.IndexFunc(result.Scores, func(s scoring.Score) bool { return s.Outcome == scoring.Win }); winner >= 0 {
		return screen.SeatTone(winner + 1)
	}
	return kit.Ink
}

// Finish gives the slip if it is ready to save. If not, it says why and puts the keyboard in the first blank.
func (f *Form) Finish() (scoring.Slip, bool) {
	f.update()
	switch {
	case f.Result != nil:
		return f.Result.Slip, true
	case f.fault == nil && f.blank != nil:
		f.Refuse(errors.New("A box is still blank, and a blank is not a zero."))
		kit.Focus(f.blank)
	}
	return scoring.Slip{}, false
}

// Refuse shows why the slip was not saved. All that was typed stays.
func (f *Form) Refuse(err error) {
	f.notes.SetError(err)
	kit.Settle(f.content)
}

// Focus puts the keyboard in the first field.
func (f *Form) Focus() { kit.FocusFirst(f.content) }
