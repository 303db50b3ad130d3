package setup

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/logo"
	"muster/internal/say"
	"muster/scoring"
)

var asDay = notation[scoring.Day]{
	line: wide, hint: "Such as 2027-03-06", format: func(d scoring.Day) string { return string(d) },
	parse: func(text string) (scoring.Day, error) { return scoring.Day(strings.TrimSpace(text)), nil },
}

func occasionCard(f *form[settings], picture *logoRow) *fyne.Container {
	asLines := notation[[]string]{
		line: above, rows: 4, hint: "A line for each, such as 09:30 Round 1",
		format: func(lines []string) string { return strings.Join(lines, "\n") },
		parse: func(text string) (lines []string, _ error) {
			for line := range strings.Lines(text) {
				if line = say.Tidy(line); line != "" {
					lines = append(lines, line)
				}
			}
			return lines, nil
		},
	}
	return card("When and where",
		entry(f, "Date", asDay, func(s *settings) *scoring.Day { return &s.Date }),
		entry(f, "Venue", asText, func(s *settings) *string { return &s.Venue }),
		entry(f, "Timetable", asLines, func(s *settings) *[]string { return &s.Timetable }),
		picture.content)
}

func paperworkCard(f *form[settings]) *fyne.Container {
	return card("Fees and army lists",
		tick(f, "There is an entry fee", func(s *settings) *bool { return &s.EntryFee }),
		tick(f, "Ask for army lists", func(s *settings) *bool { return &s.Lists.Wanted }),
		entry(f, "Lists are due by", asDay, func(s *settings) *scoring.Day { return &s.Lists.Due }),
		entry(f, "TP for a list on time", asOptional.hinted("None"), func(s *settings) *int { return &s.Lists.Bonus }),
		tick(f, "Reveal the lists with round 1", func(s *settings) *bool { return &s.Lists.WithRound1 }),
		note("The lists are taken in and revealed under Players."))
}

// logoRow shows the logo, and changes it at once.
type logoRow struct {
	shown   []scoring.Logo
	picture *canvas.Image
	fault   *kit.Text
	remove  *kit.Button
	content *fyne.Container
}

func newLogoRow(hub *screen.Hub) *logoRow {
	l := &logoRow{picture: &canvas.Image{FillMode: canvas.ImageFillContain}, fault: kit.Paragraph("", kit.Bad)}
	l.picture.SetMinSize(fyne.NewSize(64, 64))
	choose := kit.NewButton("Choose a logo…", func() {
		hub.ChooseFile("Choose a logo", []string{".png", ".jpg", ".jpeg"}, func(path string) {
			picture, err := desk.ReadLogo(path)
			if err == nil {
				err = hub.Do(desk.SetLogo(picture))
			}
			hub.Try(err)
		})
	})
	l.remove = kit.NewButton("Remove the logo", func() {
		kit.Focus(choose)
		hub.Try(hub.Do(desk.RemoveLogo()))
	})
	kit.Reveal(false, l.picture, l.remove)
	l.content = kit.Column(l.picture, l.fault, kit.Flow(choose, l.remove),
		note("A PNG or JPEG of up to 5 MB, and 4096 pixels each way."))
	return l
}

func (l *logoRow) show(e *scoring.Event) {
	if slices.Equal(l.shown, e.Logos) {
		return
	}
	picture, err := logo.Of(e)
	l.shown, l.picture.Image = e.Logos, picture
	l.fault.SetError(err)
	kit.Reveal(picture != nil, l.picture)
	kit.Reveal(len(e.Logos) > 0, l.remove)
	l.picture.Refresh()
}
