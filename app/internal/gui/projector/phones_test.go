package projector

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

func (h *hall) setPhones(settings desk.PhoneSettings) {
	h.Must(h.hub.After("", h.hub.Desk.SetPhones(func(p *desk.PhoneSettings) { *p = settings })))
}

func TestPhonesShowOnlyWhileTheyAreOn(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	h.SeesNo("Phones")
	h.setPhones(desk.PhoneSettings{Address: "192.168.8.20:8080", On: true, Password: "s3cr3t", Message: "Dice down"})
	h.w.stage.MouseMoved(nil)
	h.Sees("pairings", "Dice down", "Phones")
	h.Press(fyne.Key4, fyne.KeyR)
	h.wait(listDwell)
	h.Sees("Your table, on your phone", "192.168.8.20:8080", "Dice down")
	h.SeesNo("s3cr3t")
	h.setPhones(desk.PhoneSettings{Address: "192.168.8.20:8080"})
	h.Sees("pairings")
	h.SeesNo("Phones", "192.168", "Dice down")
	if codes := guitest.Find[*kit.Code](h.User); len(codes) > 0 {
		t.Errorf("a code shows for %s", codes[0].Text)
	}
}

func TestNoCodeShowsWhileThePhonesAreCutOff(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	h.setPhones(desk.PhoneSettings{Address: "192.168.8.20:8080", On: true})
	h.Press(fyne.Key5)
	for _, cutOff := range []bool{true, false} {
		h.hub.CutOff = cutOff
		h.wait(beat)
		if shown := len(guitest.Find[*kit.Code](h.User)) > 0; shown == cutOff {
			t.Errorf("cut off is %t, and the code's showing is %t", cutOff, shown)
		}
	}
}

func TestTheProjectedCodeScans(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	h := newHall(t, scoring.KingsOfWar())
	h.Window.Resize(fyne.NewSize(1920, 1080))
	h.setPhones(desk.PhoneSettings{Address: "192.168.8.20:8080", On: true, Message: strings.Repeat("Dice down. ", 9)})
	for _, key := range []fyne.KeyName{fyne.Key1, fyne.Key5} {
		h.Press(key)
		picture := filepath.Join(t.TempDir(), "wall.png")
		h.Shoot(picture)
		read, err := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", picture).Output()
		if string(read) != "http://192.168.8.20:8080/\n" {
			t.Errorf("after %s the wall reads %q: %v", key, read, err)
		}
	}
}
