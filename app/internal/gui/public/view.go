// Package public is what players may use: the view for the shared laptop, from
// which nothing can be changed, and the page for trying "what if".
package public

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
)

// View is the players' view. It fills the whole window.
type View struct {
	host  *kit.Host
	leave func()

	name, progress *kit.Text
	book           *kit.Book
	content        *fyne.Container
	idle           idleness
	stop           func()
}

// New makes the players' view. leave runs once the organiser has asked to leave it.
func New(host *kit.Host, sheets slip.Sheets, leave func()) *View {
	return &View{host: host, leave: leave, content: container.NewStack(), stop: func() {}}
}

type idleness struct{}

func (v *View) clearOverlays() { kit.CloseDialogs(v.host.Canvas()) }

// Content implements kit.Page.
func (v *View) Content() fyne.CanvasObject { return v.content }

// Render implements kit.Page.
func (v *View) Render(*kit.Snapshot) {}

// Focus implements kit.Focuser.
func (v *View) Focus() {}

// Key implements kit.Keyed.
func (v *View) Key(fyne.KeyName) {}

// Close stops the view's timer.
func (v *View) Close() { v.stop() }
