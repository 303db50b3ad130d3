package rounds

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/form"
	"muster/internal/say"
)

// review shows what phones have sent for a table, in the place of its slip. What it shows changes only when
// the organiser asks, so a key or a click never lands on a revision that has just arrived.
type review struct {
	pane *pane
	seen desk.SlipClaim
	read desk.Comparison
	// picked is the version that the arrows have gone to, or -1. Until then Enter does nothing.
	picked int

	stop                        *kit.Stop
	standing, objections, moved *kit.Text
	keys                        *kit.Text
	scroll                      *container.Scroll
	takes                       []*kit.Button
	heads, lines, feet          *fyne.Container
	movedBand, content          *fyne.Container
}

const labelWidth = 170

func newReview(p *pane) *review {
	r := &review{
		pane: p, stop: kit.NewStop(), standing: kit.Caption(""), objections: kit.Paragraph("", kit.Bad),
		moved: kit.Paragraph("", kit.Warn), keys: kit.Note("", kit.Muted),
		heads: kit.Column(), lines: kit.Spaced(2), feet: kit.Column(),
	}
	r.stop.OnKey, r.stop.OnRune, r.stop.OnLeave = r.key, p.typeOwn, func() { r.pick(-1) }
	r.movedBand = kit.Band(kit.Amber, kit.Row(kit.Grow(r.moved), kit.NewButton("Show it as it is", p.lookAtClaim)))
	own := kit.NewButton("Type my own", p.backToSlip)
	foot := kit.Band(kit.Wash, kit.Row(kit.Grow(r.keys), r.stop, kit.Spaced(0, kit.Space(), own, kit.Space())))
	r.scroll = kit.Scroll(r.lines)
	r.content = kit.Grow(kit.Spaced(6, r.standing, r.objections, r.heads, kit.Grow(r.scroll),
		r.movedBand, r.feet, foot))
	r.content.Hide()
	return r
}

func (r *review) showing() bool { return r.content.Visible() }

// columns sets a label before one object for each version.
func columns(label fyne.CanvasObject, versions []fyne.CanvasObject) *fyne.Container {
	row := kit.Row(kit.Sized(labelWidth, 0, label))
	for _, version := range versions {
		row.Add(kit.Grow(version))
	}
	return row
}

func (r *review) load(c desk.SlipClaim, read desk.Comparison, names []string) {
	r.seen, r.read, r.takes = c, read, nil
	var heads, feet, lines []fyne.CanvasObject
	for i, v := range c.Versions {
		heads, feet = append(heads, versionHead(v, read.Versions[i])), append(feet, r.buttons(i))
	}
	for _, line := range read.Lines {
		lines = append(lines, comparedLine(line))
	}
	// The margins are those of a line and of the scroller round it.
	margins := layout.NewCustomPaddedLayout(0, 0, 13, 19)
	kit.Put(r.heads, container.New(margins, columns(differences(read), heads)))
	kit.Put(r.lines, lines...)
	kit.Put(r.feet, container.New(margins, columns(kit.Row(), feet)))
	r.objections.Set(strings.Join(kit.Labels(c.Objections, func(o desk.Objection) string {
		return names[o.Seat-1] + " says: " + cmp.Or(o.Words, "This is wrong.")
	}), "\n"))
	r.pick(-1)
}

// differences counts the lines that differ, since a long slip may have some out of view.
func differences(read desk.Comparison) fyne.CanvasObject {
	words := ""
	if n := len(read.Differing()); n > 0 {
		words = say.Count(n, "line differs", "lines differ")
	}
	return kit.Paragraph(words, kit.Warn)
}

// scrollToStart goes to the top, or as far down as it takes to show the first difference.
func (r *review) scrollToStart() {
	r.scroll.ScrollToTop()
	if differing := r.read.Differing(); len(differing) > 0 {
		line := r.lines.Objects[differing[0]]
		if line.Position().Y+line.Size().Height > r.scroll.Size().Height {
			r.scroll.ScrollToOffset(line.Position())
		}
	}
}

func versionHead(v desk.Version, read desk.ReadVersion) fyne.CanvasObject {
	by := kit.NewText("Sent by "+v.By, kit.Style{Tone: screen.SeatTone(v.Seat), Bold: true})
	verdict := kit.Paragraph(read.Verdict.Text, kit.Ink)
	verdict.Style.Size, verdict.Bold = kit.Large, true
	if read.Verdict.Standing == form.Faulty {
		verdict.Tone = kit.Bad
	}
	return kit.Spaced(0, by, verdict, kit.Paragraph(strings.Join(read.Doubts, " "), kit.Warn))
}

// comparedLine marks a difference by a word and by weight, as well as by colour.
func comparedLine(line desk.ComparedLine) fyne.CanvasObject {
	label, wash := kit.Paragraph(line.Label, kit.Muted), kit.Paper
	if line.Differs() {
		label, wash = kit.Paragraph(line.Label+" (differs)", kit.Warn), kit.Amber
	}
	var texts []fyne.CanvasObject
	for _, words := range line.Texts {
		text := kit.Paragraph(cmp.Or(words, "–"), kit.Ink)
		text.Bold = line.Differs()
		texts = append(texts, text)
	}
	return kit.Band(wash, columns(label, texts))
}

func (r *review) buttons(version int) fyne.CanvasObject {
	label := "Accept"
	if len(r.seen.Versions) > 1 {
		label = "Take " + kit.Style{}.Fit(r.seen.Versions[version].By, 110) + "'s"
	}
	take := kit.NewButton(label, func() { r.pane.take(version) })
	r.takes = append(r.takes, take)
	return kit.Flow(take, kit.NewButton("Edit", func() { r.pane.edit(version) }))
}

// follow says how the claim stands now, and whether that is still what shows.
func (r *review) follow(now desk.SlipClaim, waits bool, names []string) {
	current := waits && now.Same(r.seen)
	switch {
	case current:
		tones := map[desk.ClaimState]kit.Tone{desk.Sent: kit.Ink, desk.Agreed: kit.Good, desk.Disputed: kit.Bad}
		r.standing.Say(now.Standing(names), tones[now.State()])
	case waits:
		r.moved.Set("A phone has changed this since it was shown, so it cannot be accepted.")
	default:
		r.moved.Set("This no longer waits: it was taken back, or the table has its result.")
	}
	if !current {
		r.standing.Say("Out of date", kit.Warn)
	}
	kit.Reveal(!current, r.movedBand)
}

func (r *review) pick(version int) {
	r.picked = version
	for i, take := range r.takes {
		take.Importance = widget.MediumImportance
		if i == version {
			take.Importance = widget.HighImportance
		}
		take.Refresh()
	}
	// Putting the buttons back lets the window's own primary button give way to the picked one.
	kit.Put(r.feet, r.feet.Objects...)
	keys := "Left or Right picks a slip, and then Enter accepts it."
	if version >= 0 {
		keys = fmt.Sprintf("Enter accepts what %s sent, and Backspace edits it.", r.seen.Versions[version].By)
	}
	r.keys.Set(keys + " A figure starts your own slip.")
	kit.Settle(r.content)
}

func (r *review) key(key fyne.KeyName) {
	last := len(r.takes) - 1
	switch {
	case key == fyne.KeyEscape:
		r.pane.done()
	case key == fyne.KeyDown:
		r.scroll.ScrollToOffset(r.scroll.Offset.AddXY(0, r.scroll.Size().Height/2))
	case key == fyne.KeyUp:
		r.scroll.ScrollToOffset(r.scroll.Offset.SubtractXY(0, r.scroll.Size().Height/2))
	case key == fyne.KeyLeft:
		r.pick(max(r.picked-1, 0))
	case key == fyne.KeyRight && r.picked < 0:
		r.pick(last)
	case key == fyne.KeyRight:
		r.pick(min(r.picked+1, last))
	case r.picked < 0:
	case key == fyne.KeyReturn:
		r.pane.take(r.picked)
	case key == fyne.KeyBackspace:
		r.pane.edit(r.picked)
	}
}
