package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"muster/internal/say"
)

// answer prints value as one line of JSON when that is asked for, and otherwise calls forPeople.
func (r *run) answer(value any, forPeople func()) error {
	if !r.json {
		forPeople()
		return nil
	}
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return fmt.Errorf("The answer could not be written as JSON: %w.", err)
	}
	fmt.Fprint(r.out, line.String())
	return nil
}

// done answers a command that makes a change. Empty words mean that there was nothing to change.
func (r *run) done(words string) error {
	return r.answer(struct {
		Changed bool   `json:"changed"`
		Action  string `json:"action"`
	}{words != "", words}, func() { r.sayDone(words) })
}

func (r *run) sayDone(words string) {
	if words == "" {
		words = "Nothing changed: the event already says so"
	}
	r.say("%s.", strings.TrimSuffix(words, "."))
}

func (r *run) say(format string, args ...any) { fmt.Fprintf(r.out, format+"\n", args...) }

func (r *run) warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(r.Err, "Warning:", warning)
	}
}

// list makes sure that an empty list is [] in JSON, never null.
func list[T any](values []T) []T {
	if values == nil {
		return []T{}
	}
	return values
}

// table prints rows under headings. A heading that starts with > is over figures, which are set right.
// A column with nothing in it is left out.
func (r *run) table(headings []string, rows [][]string) {
	widths, right := make([]int, len(headings)), make([]bool, len(headings))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	titles, rules := make([]string, len(headings)), make([]string, len(headings))
	for i, heading := range headings {
		titles[i], right[i] = strings.CutPrefix(heading, ">")
		if widths[i] > 0 {
			widths[i] = max(widths[i], uniseg.StringWidth(titles[i]))
		}
		rules[i] = strings.Repeat("-", widths[i])
	}
	// A long note in the last column would make the rule wrap in a terminal.
	const longestRule = 30
	last := len(rules) - 1
	rules[last] = rules[last][:min(widths[last], longestRule)]
	for _, row := range append([][]string{titles, rules}, rows...) {
		var cells []string
		for i, cell := range row {
			if widths[i] == 0 {
				continue
			}
			gap := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if right[i] {
				cells = append(cells, gap+cell)
			} else {
				cells = append(cells, cell+gap)
			}
		}
		r.say("%s", strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// paragraphs prints prose that fits a terminal of 80 columns, with a blank line before each paragraph that has any.
func (r *run) paragraphs(paragraphs ...string) {
	const longest = 78
	fits := func(line string) bool { return uniseg.StringWidth(line) <= longest }
	for _, paragraph := range paragraphs {
		lines := say.Wrap(strings.Join(strings.Fields(paragraph), " "), fits)
		if len(lines) > 0 {
			r.say("\n%s", strings.Join(lines, "\n"))
		}
	}
}
