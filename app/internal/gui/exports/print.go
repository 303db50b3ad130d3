package exports

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"muster/app/internal/gui/kit"
	"muster/app/internal/system"
	"muster/internal/reports"
)

// doublePress is how soon a second press of Print is taken for a slip of the hand.
const doublePress = 2 * time.Second

// print sends the report to the printer. Where that fails, it opens the PDF to be printed from there.
func (p *Page) print() {
	request, d, name, title := p.request(), p.hub.Desk, p.suggestion(), p.offer().Title
	if request == p.printed && time.Since(p.printedAt) < doublePress {
		return
	}
	var (
		path     string
		warnings []string
		refusal  error
	)
	p.hub.Background("Printing "+name, func() error {
		folder, err := os.MkdirTemp("", "muster-print-")
		if err != nil {
			return fmt.Errorf("There is nowhere to put the file for the printer: %w.", err)
		}
		path = filepath.Join(folder, name)
		if warnings, err = d.Export(path, request); err != nil {
			return errors.Join(err, os.RemoveAll(folder))
		}
		// A file that the printer refused is kept, to be opened instead.
		if refusal = system.Print(path); refusal == nil && !system.PrintKeepsFile {
			err = os.RemoveAll(folder)
		}
		return err
	}, func(err error) {
		p.printed, p.printedAt = request, time.Now()
		switch {
		case err != nil:
			p.printed = reports.Request{}
			p.report(err.Error(), kit.Bad, nil)
		case refusal != nil:
			p.report(fmt.Sprintf("Not printed: %v. Print it from the PDF, which is being opened.", refusal), kit.Warn, warnings)
			p.show(path)
		default:
			p.report("Sent to the printer: "+title+".", kit.Good, warnings)
			p.reveal(false, p.after)
		}
	})
}
