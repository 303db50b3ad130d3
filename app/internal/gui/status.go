package gui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// status is the line at the foot of the window: where the event stands, what has just happened,
// the backups, and the next step.
type status struct {
	hub                   *screen.Hub
	line, backup, notice  *kit.Text
	trouble               *kit.Text
	troubleBand           *fyne.Container
	next, reminder, noted *kit.Button
	asides                [2]*kit.Button
	content               *fyne.Container
	said                  time.Time
}

// noticeLife is how long a passing message stays.
const noticeLife = 20 * time.Second

func newStatus(hub *screen.Hub, next func()) *status {
	s := &status{
		hub: hub, line: kit.Label(""), reminder: kit.NewButton("", nil), next: kit.Primary("", next),
		notice: kit.Paragraph("", kit.Ink), backup: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.Small}),
		trouble: kit.Paragraph("", kit.Warn),
	}
	s.line.Bold, s.backup.Whole = true, true
	s.reminder.Importance, s.reminder.Icon = widget.LowImportance, theme.NewWarningThemedResource(theme.WarningIcon())
	s.noted = kit.NewButton("Noted", func() {
		hub.Desk.AcknowledgeAsides()
		kit.Reveal(false, s.troubleBand)
		kit.Settle(hub.Window.Content())
	})
	s.troubleBand = kit.Fill(kit.Amber, 14, 4, kit.Row(kit.Grow(s.trouble), s.noted))
	s.troubleBand.Hide()
	for i := range s.asides {
		s.asides[i] = kit.NewButton("", nil)
		s.asides[i].Importance = widget.LowImportance
	}
	row := kit.Row(s.line, s.reminder, kit.Grow(kit.Pad(6, 0, s.notice)), s.backup, s.asides[0], s.asides[1], s.next)
	s.content = kit.Spaced(0, s.troubleBand, kit.Divider(), kit.Pad(14, 6, row))
	return s
}

func (s *status) render(now *screen.Snapshot, step string) {
	s.line.Set(now.Progress().Line)
	if s.next.Text != step {
		s.next.SetText(step)
	}
	kit.Settle(s.content)
}

// aside is something else to do, beside the next step. One with no words is nothing to do.
type aside struct {
	words string
	do    func()
}

// put gives the aside to a button, which is hidden while there is nothing to do.
func (a aside) put(button *kit.Button) {
	button.OnTapped = a.do
	if button.Text != a.words {
		button.SetText(a.words)
	}
	kit.Reveal(a.words != "", button)
}

// offer shows what has been left waiting, and what else can be done.
func (s *status) offer(reminder aside, asides []aside) {
	reminder.put(s.reminder)
	for i, button := range s.asides {
		var offered aside
		if i < len(asides) {
			offered = asides[i]
		}
		offered.put(button)
	}
}

func (s *status) say(message string, tone kit.Tone) {
	s.said = s.hub.Desk.Now()
	// Two lines of small type take the height of the buttons beside them, so nothing moves.
	s.notice.Style.Size, s.notice.MostLines = "", 1
	if s.notice.Measure(message).Width > s.notice.Size().Width {
		s.notice.Style.Size, s.notice.MostLines = kit.Small, 2
	}
	s.notice.Say(message, tone)
	kit.Settle(s.content)
}

func (s *status) tick(backups desk.BackupStatus, now time.Time) {
	if now.Sub(s.said) > noticeLife {
		s.notice.Set("")
	}
	words := "No backup yet"
	if !backups.Local.IsZero() {
		words = "Backup " + desk.Age(backups.Local, now)
	}
	if !backups.Second.IsZero() {
		words += " · second folder " + desk.Age(backups.Second, now)
	}
	if words == s.backup.Text && backups.Trouble == nil && s.troubleBand.Hidden {
		return
	}
	s.backup.Set(words)
	kit.Reveal(backups.Trouble != nil, s.troubleBand)
	kit.Reveal(say.KindOf(backups.Trouble) == desk.SetAside, s.noted)
	if backups.Trouble != nil {
		s.trouble.Set(backups.Trouble.Error() + " Results are still saved in the event itself.")
	}
	kit.Settle(s.hub.Window.Content())
}
