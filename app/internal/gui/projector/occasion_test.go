package projector

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/internal/logo"
	"muster/scoring"
)

func TestTheProjectorShowsTheOccasion(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := u.Demo(scoring.KingsOfWar())
	var file bytes.Buffer
	u.Must(png.Encode(&file, image.NewGray(image.Rect(0, 0, 90, 60))))
	picture, err := logo.Read(file.Bytes())
	u.Must(err)
	do := func(a desk.Action) {
		_, err := hub.Desk.Do(a)
		u.Must(err)
	}
	do(desk.SetLogo(picture))
	do(desk.Configure("Occasion", func(s *scoring.Settings) {
		s.Date, s.Venue, s.Timetable = "2027-03-06", "Corn Hall", []string{"09:00 Doors open", "09:30 Round 1"}
	}))
	w := Open(hub, func() {})
	defer w.Close()
	now, err := hub.Desk.Snapshot()
	u.Must(err)
	w.Render(now)
	w.key(fyne.Key7)
	u.Window = w.window
	u.Sees("6 March 2027 · Corn Hall", "09:30 Round 1")
	if !w.stage.logo.Visible() || w.stage.logoWidth == 0 {
		t.Error("the banner has no logo")
	}
}
