package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// mostAnswers is how many stay in view.
const mostAnswers = 12

// answer is what came of one Enter at check-in.
type answer struct {
	// player is 0 when nobody was found.
	player scoring.PlayerID
	words  string
	tone   kit.Tone
}

// answers shows the last answer large, and lists it with those before, for a typist who was not looking.
type answers struct {
	all             []answer
	large           *kit.Text
	latest, earlier *fyne.Container
}

func newAnswers() *answers {
	a := &answers{large: kit.Paragraph("", kit.Muted), earlier: kit.Column()}
	a.large.Style.Size, a.large.Bold = kit.Heading, true
	a.latest = kit.Band(kit.Wash, kit.Pad(2, 10, a.large))
	return a
}

func (a *answers) add(latest answer) {
	a.all = slices.Insert(a.all[:min(len(a.all), mostAnswers-1)], 0, latest)
	a.draw()
}

// follow drops what an undo has made untrue.
func (a *answers) follow(s *screen.Snapshot) {
	a.all = slices.DeleteFunc(a.all, func(old answer) bool {
		p := s.Player(old.player)
		return old.player != 0 && (p == nil || absent(p))
	})
	a.draw()
}

func (a *answers) draw() {
	if len(a.all) == 0 {
		a.large.Say("Who is next?", kit.Muted)
		kit.Put(a.earlier, kit.Paragraph("Each arrival is listed here. Undo takes back the last.", kit.Muted))
		return
	}
	a.large.Say(a.all[0].words, a.all[0].tone)
	var lines []fyne.CanvasObject
	for _, old := range a.all {
		lines = append(lines, kit.Paragraph(old.words, old.tone))
	}
	kit.Put(a.earlier, lines...)
}
