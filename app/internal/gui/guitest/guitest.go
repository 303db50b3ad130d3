// Package guitest drives real widgets as a person would: by what they say, and by keys.
package guitest

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// User works one window.
type User struct {
	testing.TB
	Window fyne.Window
	// Keys counts what has been typed.
	Keys int
}

// NewWindow starts a test app in Muster's theme, with a window the size of a small laptop's screen.
func NewWindow(t testing.TB) *User {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(kit.Theme{Shade: kit.Light})
	window := app.NewWindow("Muster")
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1366, 768))
	return &User{TB: t, Window: window}
}

// Demo opens a real file with a game's demo event, and gives a Hub for pages under test.
func (u *User) Demo(game scoring.Game) *screen.Hub {
	u.Helper()
	m := desk.Muster{Games: []scoring.Game{game}, Now: time.Now}
	path := filepath.Join(u.TempDir(), "demo.muster")
	_, err := m.Demo(path, "")
	u.Must(err)
	return u.open(m, path)
}

func (u *User) open(m desk.Muster, path string) *screen.Hub {
	u.Helper()
	d, err := m.Open(path)
	u.Must(err)
	u.Cleanup(func() { u.Must(d.Close()) })
	hub := &screen.Hub{Window: u.Window, Desk: d, Inline: true, OnProject: func() {}}
	hub.OnChange, hub.OnSay = func(*screen.Snapshot) {}, func(string, kit.Tone) {}
	hub.Refresh()
	return hub
}

// Show fills the window with one page of a Hub.
func (u *User) Show(hub *screen.Hub, page screen.Page) {
	hub.OnChange = page.Render
	page.Render(hub.Shown)
	u.Window.SetContent(kit.Pad(16, 12, page.Content()))
	u.Window.Resize(fyne.NewSize(1190, 680))
	if keyed, ok := page.(screen.Keyed); ok {
		kit.Listen(u.Window.Canvas(), keyed.Key)
	}
	screen.FocusPage(page)
}

// Must fails the test on an error.
func (u *User) Must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

var specialKeys = map[rune]fyne.KeyName{
	'\t': fyne.KeyTab, '\n': fyne.KeyReturn, '\b': fyne.KeyBackspace, '\x1b': fyne.KeyEscape,
}

// Type types into whatever has the focus. \t is Tab, \n Enter, \b Backspace and \x1b Escape.
func (u *User) Type(format string, args ...any) {
	for _, r := range fmt.Sprintf(format, args...) {
		if key, special := specialKeys[r]; special {
			u.Press(key)
		} else {
			u.typeRune(r)
		}
	}
}

// typeRune holds Shift for a capital, as fingers do.
func (u *User) typeRune(r rune) {
	u.Keys++
	if u.Window.Canvas().Focused() == nil {
		return
	}
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	if keys, ok := u.Window.Canvas().Focused().(desktop.Keyable); ok && unicode.IsUpper(r) {
		keys.KeyDown(shift)
	}
	u.Window.Canvas().Focused().TypedRune(r)
	if keys, ok := u.Window.Canvas().Focused().(desktop.Keyable); ok && unicode.IsUpper(r) {
		keys.KeyUp(shift)
	}
}

// Press presses keys, routing each as the real window does.
func (u *User) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.Keys++
		c := u.Window.Canvas()
		tabbable, ok := c.Focused().(fyne.Tabbable)
		switch {
		case key == fyne.KeyTab && (!ok || !tabbable.AcceptsTab()):
			c.FocusNext()
		case key == fyne.KeySpace && c.Focused() != nil:
			c.Focused().TypedRune(' ')
		case c.Focused() != nil:
			c.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		case c.OnTypedKey() != nil:
			c.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}

// Shortcut presses a shortcut, routing it as the real window does.
func (u *User) Shortcut(shortcut fyne.Shortcut) {
	for _, item := range u.menuItems() {
		if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
			item.Action()
			return
		}
	}
	if focused, ok := u.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else {
		kit.PassShortcut(u.Window.Canvas(), shortcut)
	}
}

// Hold keeps a key down while what it does is repeated.
func (u *User) Hold(key fyne.KeyName, repeat func()) {
	kit.Pressing{}.KeyDown(&fyne.KeyEvent{Name: key})
	for range 15 {
		repeat()
	}
	kit.Pressing{}.KeyUp(&fyne.KeyEvent{Name: key})
}

// SwitchWindows goes to another window and comes back.
func (u *User) SwitchWindows() {
	if focused := u.Window.Canvas().Focused(); focused != nil {
		focused.FocusLost()
		focused.FocusGained()
	}
}

// Visible lists all that shows in the topmost dialog, or in the window when there is none.
func (u *User) Visible() (all []fyne.CanvasObject) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		all = append(all, object)
		var inside []fyne.CanvasObject
		switch o := object.(type) {
		case *fyne.Container:
			inside = o.Objects
		case *container.Scroll:
			inside = []fyne.CanvasObject{o.Content}
		case fyne.Widget:
			inside = test.WidgetRenderer(o).Objects()
		}
		for _, child := range inside {
			walk(child)
		}
	}
	root := u.Window.Canvas().Overlays().Top()
	if root == nil {
		root = u.Window.Content()
	}
	kit.Settle(root)
	walk(root)
	return all
}

// Text gives all the words that show, with single spaces between them.
func (u *User) Text() string {
	var words []string
	skip := 0
	for _, object := range u.Visible() {
		switch o := object.(type) {
		case *kit.Text:
			words, skip = append(words, o.Text), len(test.WidgetRenderer(o).Objects())
		case *canvas.Text:
			skip--
			if skip < 0 {
				words = append(words, o.Text)
			}
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// Sees fails the test unless each phrase shows.
func (u *User) Sees(phrases ...string) {
	u.Helper()
	text := u.Text()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			u.Fatalf("the window does not say %q. It says: %s", phrase, text)
		}
	}
}

// SeesNo fails the test if any phrase shows.
func (u *User) SeesNo(phrases ...string) {
	u.Helper()
	text := u.Text()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			u.Fatalf("the window says %q: %s", phrase, text)
		}
	}
}

// Tap presses the button, ticks the box, turns to the tab or picks the option that has a label.
func (u *User) Tap(label string) {
	u.Helper()
	for _, object := range u.Visible() {
		switch o := object.(type) {
		case *kit.Button:
			if o.Text == label && !o.Disabled() {
				o.OnTapped()
				return
			}
		case *kit.Check:
			if o.Text == label && !o.Disabled() {
				o.SetChecked(!o.Checked)
				return
			}
		case *kit.Tabs:
			if i := slices.Index(o.Titles, label); i >= 0 {
				o.Choose(i)
				return
			}
		case *kit.Select:
			if slices.Contains(o.Options, label) && !o.Disabled() {
				o.SetSelected(label)
				return
			}
		}
	}
	u.Fatalf("nothing called %q can be tapped. The window says: %s", label, u.Text())
}

// Focus puts the keyboard in the first control after a label.
func (u *User) Focus(label string) {
	u.Helper()
	found := false
	for _, object := range u.Visible() {
		if text, ok := object.(*kit.Text); ok && text.Text == label {
			found = true
		} else if control, ok := object.(kit.Control); ok && found {
			u.Window.Canvas().Unfocus()
			u.Window.Canvas().Focus(control)
			return
		}
	}
	u.Fatalf("there is no field called %q. The window says: %s", label, u.Text())
}

// Menu chooses an item of the main menu.
func (u *User) Menu(label string) {
	u.Helper()
	for _, item := range u.menuItems() {
		if item.Label == label {
			item.Action()
			return
		}
	}
	u.Fatalf("the menu has no %q", label)
}

func (u *User) menuItems() (items []*fyne.MenuItem) {
	if bar := u.Window.MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			items = append(items, menu.Items...)
		}
	}
	return items
}

// Find gives the visible widgets of one type.
func Find[T fyne.CanvasObject](u *User) (found []T) {
	for _, object := range u.Visible() {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

// Shoot saves a picture of the window.
func (u *User) Shoot(path string) {
	u.Helper()
	u.Visible()
	file, err := os.Create(path)
	u.Must(err)
	u.Must(png.Encode(file, u.Window.Canvas().Capture()))
	u.Must(file.Close())
}
