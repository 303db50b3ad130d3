package leagues

import (
	"fmt"
	"path/filepath"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/league/publish"
	"muster/app/internal/system"
)

// Export asks which kind of file to write the league as, and where.
func (p *Page) Export() {
	extensions := []string{".xlsx", ".pdf", ".html", ".csv"}
	kind := kit.NewSelect([]string{"Workbook", "PDF", "Web page", "CSV of the table"}, nil)
	folder, replace := kit.Filled(filepath.Dir(p.path)), kit.NewCheck("Replace an earlier export", nil)
	dialog := &kit.Dialog{
		Title: "Export " + p.Shown.Settings.Name, OK: "Export", Width: 600,
		Body: kit.Column(kit.Field("As", kind), kit.Field("Put it in", p.hub.FolderField(folder)), kit.Field("", replace)),
	}
	var path string
	dialog.OnOK = func() (err error) {
		name := desk.FileName(p.Shown.Settings.Name) + extensions[kind.SelectedIndex()]
		if path, err = filepath.Abs(filepath.Join(folder.Text, name)); err == nil && !replace.Checked {
			path = desk.FreeName(path)
		}
		return err
	}
	dialog.OnClose = func() {
		if path != "" {
			p.write(path)
		}
	}
	dialog.Show(p.hub.Canvas())
}

func (p *Page) write(path string) {
	var warnings []string
	l := p.Shown.League
	p.hub.Background("Writing "+filepath.Base(path), func() (err error) {
		warnings, err = publish.Export(path, l, p.muster.Now())
		return err
	}, func(err error) {
		if !p.hub.Try(err) {
			return
		}
		p.Say("Exported "+filepath.Base(path), kit.Good)
		dialog := &kit.Dialog{
			Title: "Exported", Width: 560,
			Body: kit.Column(kit.Paragraph("Written to "+path, kit.Ink), kit.Paragraph(strings.Join(warnings, "\n"), kit.Warn)),
		}
		dialog.Extra = append(dialog.Extra, kit.NewButton("Open it", func() {
			if err := system.Open(path); err != nil {
				dialog.Refuse(fmt.Errorf("No program could open %s: %w.", path, err))
			}
		}))
		dialog.Show(p.hub.Canvas())
	})
}
