package exports

import (
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/crash"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/reports"
)

// subject is what a preview is of.
type subject struct {
	now     *screen.Snapshot
	request reports.Request
	page    int
}

// preview shows one page of a PDF. It draws one at a time, away from the window's goroutine.
type preview struct {
	hub    *screen.Hub
	wanted subject
	pages  int
	busy   bool

	picture       *canvas.Image
	place, remark *kit.Text
	// page has the picture and its buttons, and unseen says why there is none.
	page, unseen, content *fyne.Container
}

func newPreview(hub *screen.Hub) *preview {
	v := &preview{hub: hub, picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	v.place, v.remark = kit.Label(""), kit.Paragraph("", kit.Warn)
	turns := kit.Row(kit.NewButton("Previous", func() { v.turn(-1) }), kit.Space(), v.place, kit.Space(),
		kit.NewButton("Next", func() { v.turn(1) }))
	v.page = kit.Grow(kit.Column(v.remark, kit.Grow(v.picture), turns))
	v.unseen = kit.Grow(kit.Row())
	v.content = kit.Column(v.page, v.unseen)
	return v
}

// follow keeps the page while the request is the same.
func (v *preview) follow(request reports.Request) {
	page := 1
	if request == v.wanted.request {
		page = v.wanted.page
	}
	v.want(subject{v.hub.Shown, request, page})
}

func (v *preview) turn(by int) {
	v.want(subject{v.hub.Shown, v.wanted.request, max(min(v.wanted.page+by, v.pages), 1)})
}

func (v *preview) want(s subject) {
	if s != v.wanted {
		v.wanted = s
		v.draw()
	}
}

func (v *preview) draw() {
	s, d := v.wanted, v.hub.Desk
	if v.busy {
		return
	}
	if s.request.Format != reports.PDF {
		v.show(nil, 0, nil, nil)
		return
	}
	var (
		pages    reports.Preview
		picture  image.Image
		warnings []string
	)
	work := func() (err error) {
		request := s.request
		request.Preview = &pages
		if _, warnings, err = d.Report(request); err == nil {
			picture, err = pages.Picture(min(s.page, pages.Pages()))
		}
		return err
	}
	done := func(err error) {
		v.busy = false
		if s != v.wanted {
			v.draw()
			return
		}
		v.show(picture, pages.Pages(), warnings, err)
	}
	if v.hub.Inline {
		done(work())
		return
	}
	v.busy = true
	go func() {
		err := crash.Survive(work)
		fyne.Do(func() { done(err) })
	}()
}

func (v *preview) show(picture image.Image, pages int, warnings []string, err error) {
	v.pages, v.picture.Image = pages, picture
	why := "Only a PDF is drawn here. Export this, and then open it."
	if err != nil {
		why = err.Error()
	}
	kit.Put(v.unseen, kit.Empty(theme.FileIcon(), "No preview", why))
	v.place.Set(fmt.Sprintf("Page %d of %d", min(v.wanted.page, pages), pages))
	v.remark.Set(strings.Join(warnings, "\n"))
	kit.Reveal(picture != nil, v.page)
	kit.Reveal(picture == nil, v.unseen)
	v.picture.Refresh()
	kit.Settle(v.content)
}
