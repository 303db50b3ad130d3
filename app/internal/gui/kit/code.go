package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/internal/qr"
)

// Code is a QR code. It is black on white in either shade, as not every phone reads the reverse.
type Code struct {
	widget.BaseWidget
	// Text is what the code says. With none it is blank.
	Text    string
	picture *canvas.Image
	fault   *Text
}

// NewCode makes a QR code that fills the largest square that it has room for.
func NewCode(text string) *Code {
	c := &Code{
		picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels},
		fault:   Note("", Bad),
	}
	c.ExtendBaseWidget(c)
	c.picture.Hide()
	c.Set(text)
	return c
}

// Set changes what the code says.
func (c *Code) Set(text string) {
	if text == c.Text {
		return
	}
	c.Text = text
	picture, err := qr.Picture(text)
	if err == nil {
		c.picture.Image = picture
	}
	c.fault.SetError(err)
	Reveal(err == nil && text != "", c.picture)
	c.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (c *Code) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.picture, c.fault))
}
