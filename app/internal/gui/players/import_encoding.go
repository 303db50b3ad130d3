package players

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/roster"
)

// source is a sign-up sheet as it came, so that it can be read again in another encoding.
type source struct {
	name string
	data []byte
}

func (s source) open(now *screen.Snapshot, encoding, remembered string) (roster.Book, error) {
	return roster.Open(s.data, desk.ShapeOf(now.Event), encoding, remembered)
}

// encodingPicker offers the usual encodings, and the one in use if it is not among them.
func encodingPicker(inUse string, chosen func(name string)) *kit.Select {
	charsets := slices.Clone(roster.Charsets)
	at := slices.IndexFunc(charsets, func(c roster.Charset) bool { return c.Name == inUse })
	if at < 0 {
		at, charsets = len(charsets), append(charsets, roster.Charset{Name: inUse, Label: inUse})
	}
	picker := kit.NewSelect(nil, func(i int) { chosen(charsets[i].Name) })
	picker.Offer(kit.Labels(charsets, func(c roster.Charset) string { return "Encoding: " + c.Label }), at)
	return picker
}

// askEncoding is for a file that cannot be previewed until its encoding is known.
func askEncoding(hub *screen.Hub, from source, cause error, closed func()) {
	var (
		encoding string
		book     roster.Book
	)
	picker := encodingPicker("", func(name string) { encoding = name })
	dialog := &kit.Dialog{Title: "Import from " + from.name, OK: "Preview",
		Body: kit.Column(kit.Paragraph(cause.Error(), kit.Ink), picker),
		OnOK: func() (err error) {
			book, err = from.open(hub.Shown, encoding, "")
			return err
		},
		OnClose: func() {
			if len(book.Sheets) == 0 {
				closed()
				return
			}
			showPreview(hub, from, book, closed)
		}}
	dialog.Show(hub.Canvas())
}

// encodingBox is hidden unless the file leaves its encoding open.
func (v *preview) encodingBox() fyne.CanvasObject {
	box := kit.Sized(290, 0, encodingPicker(v.book.Encoding, v.useEncoding))
	box.Hidden = !roster.NeedsEncoding(v.from.data)
	return box
}

// useEncoding reads the file again, and keeps the columns that were chosen.
func (v *preview) useEncoding(name string) {
	book, err := v.from.open(v.hub.Shown, name, "")
	v.unread = err
	if err != nil {
		v.replan()
		return
	}
	before := v.sheet
	v.book = book
	v.useSheet(book.Best)
	if len(before.Chosen) > 0 && len(before.Roles) == len(v.sheet.Roles) {
		v.sheet.Roles, v.sheet.Chosen = before.Roles, before.Chosen
		v.showRoles()
	}
}
