package setup

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
)

// backups is the Backups tab.
type backups struct {
	hub                 *screen.Hub
	list                []desk.Backup
	grid                *kit.Grid
	localAge, secondAge *kit.Text
	local, second       *kit.Text
	trouble             *kit.Text
	troubleBand         *fyne.Container
	choose, stop        *kit.Button
	restore             *kit.Button
	content             *fyne.Container
	// looking keeps a slow stick from being asked again while it has yet to answer.
	looking bool
}

func newBackups(hub *screen.Hub, restore func(desk.Backup)) *backups {
	b := &backups{hub: hub, localAge: kit.Label(""), secondAge: kit.Label(""),
		local: kit.Paragraph("", kit.Muted), second: kit.Paragraph("", kit.Muted), trouble: kit.Paragraph("", kit.Warn)}
	b.troubleBand = kit.Band(kit.Amber, b.trouble)
	b.grid = kit.NewGrid(b.row,
		kit.Col{Title: "Taken", Width: 170}, kit.Col{Title: "Age", Width: 120}, kit.Col{Title: "Why", Share: 1})
	b.grid.Blank, b.grid.OnOpen = "No backup has been taken yet", func(i int) { restore(b.list[i]) }
	b.restore = kit.NewButton("Restore this backup…", func() { restore(b.list[b.grid.Chosen]) }).With(theme.HistoryIcon())
	other := kit.NewButton("Restore another file…", func() {
		hub.ChooseFile("Choose a backup or a copy to restore", []string{desk.Extension}, func(path string) {
			if info, err := os.Stat(path); hub.Try(err) {
				restore(desk.Backup{Path: path, At: info.ModTime(), Occasion: filepath.Base(path)})
			}
		})
	})
	b.choose = kit.NewButton("Choose a folder…", func() { hub.ChooseFolder("Choose the second folder", b.copyTo) })
	b.choose.With(theme.FolderOpenIcon())
	backUp := kit.Primary("Back up now", b.backUp).With(theme.DocumentSaveIcon())
	b.stop = kit.NewButton("Stop copying", func() { b.copyTo("") })
	places := kit.Row(
		placeCard("Beside the event", b.localAge, b.local, backUp),
		placeCard("Second folder", b.secondAge, b.second, b.choose, b.stop))
	comfort := kit.Paragraph("Restoring keeps the file that it replaces.", kit.Muted)
	restoring := kit.Row(b.restore, other, kit.Grow(comfort))
	b.content = kit.Column(b.troubleBand, places, kit.Grow(kit.Card(kit.Column(kit.Grow(b.grid), restoring))))
	return b
}

// placeCard describes one of the places that backups go to.
func placeCard(title string, age, where *kit.Text, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	heading := kit.Row(kit.Grow(kit.Caption(title)), age)
	return kit.Grow(kit.Card(kit.Column(heading, where, kit.Space(), kit.Flow(buttons...))))
}

func (b *backups) row(i int) []kit.Item {
	backup := b.list[i]
	age := desk.Age(backup.At, b.hub.Desk.Now())
	return []kit.Item{{Text: moment(backup.At)}, {Text: age, Tone: kit.Muted}, {Text: say.Capital(backup.Occasion)}}
}

func (b *backups) backUp() {
	d := b.hub.Desk
	b.work("Backing up", "Backed up the event", func() error {
		_, err := d.BackUp()
		return err
	})
}

func (b *backups) copyTo(folder string) {
	d, words := b.hub.Desk, "Copying to "+folder+" after every change"
	if folder == "" {
		words = "Stopped copying to a second folder"
	}
	b.work("Setting the second folder", words, func() error { return d.SetCopyFolder(folder) })
}

// work waits for the copies that a change sets off, so that a bad stick is known at once.
func (b *backups) work(title, words string, change func() error) {
	d := b.hub.Desk
	b.hub.Background(title, func() error {
		if err := change(); err != nil {
			return err
		}
		return d.FinishBackups()
	}, func(err error) {
		err = b.hub.After(words, err)
		b.Render(b.hub.Shown)
		b.hub.Try(err)
	})
}

func (b *backups) Content() fyne.CanvasObject { return b.content }

func (b *backups) Render(s *screen.Snapshot) {
	if b.looking {
		return
	}
	b.looking = true
	var status desk.BackupStatus
	var list []desk.Backup
	d := b.hub.Desk
	b.hub.Background("Looking at the backups", func() (err error) {
		status = d.BackupStatus(s)
		list, err = desk.Backups(d.Path)
		return err
	}, func(err error) {
		b.looking = false
		if b.hub.Desk == d {
			b.show(s, status, list, err)
		}
	})
}

func (b *backups) show(s *screen.Snapshot, status desk.BackupStatus, list []desk.Backup, err error) {
	chosen := 0
	if b.grid.Chosen > 0 {
		chosen = max(slices.Index(list, b.list[b.grid.Chosen]), 0)
	}
	b.list = list
	b.grid.Fill(len(list), chosen)
	where := "a folder beside " + b.hub.Desk.Path
	if len(list) > 0 {
		where = filepath.Dir(list[0].Path)
	}
	b.local.Set("Taken after every change, and before each pairing and correction. They are in " + where)
	b.showAge(b.localAge, status.Local)
	b.showAge(b.secondAge, status.Second)
	if s.CopyFolder == "" {
		b.secondAge.Say("Off", kit.Muted)
		b.second.Set("Choose a folder on a USB stick, and the event is copied there after every change. " +
			"It then outlives this laptop.")
	} else {
		b.second.Set(fmt.Sprintf("The event is copied after every change to %s", s.CopyFolder))
	}
	b.trouble.Set("")
	if trouble := cmp.Or(err, status.Trouble); trouble != nil {
		b.trouble.Set(trouble.Error())
	}
	kit.Reveal(b.trouble.Text != "", b.troubleBand)
	allow(len(list) > 0, b.restore, b.grid)
	allow(s.CopyFolder != "", b.stop, b.choose)
	kit.Settle(b.content)
}

func (b *backups) showAge(text *kit.Text, at time.Time) {
	if at.IsZero() {
		text.Say("None yet", kit.Warn)
	} else {
		text.Say(say.Capital(desk.Age(at, b.hub.Desk.Now())), kit.Good)
	}
}
