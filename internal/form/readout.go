package form

import (
	"cmp"
	"strings"
)

// Line is one row of a slip in words.
type Line struct{ Label, Text string }

// Readout puts what is filled in into words, with a name beside every figure, for someone who is to agree to it.
func (f *Form) Readout(s State) (lines []Line) {
	names := f.FirstNames()
	for _, section := range s.Asked() {
		for _, row := range section.Rows {
			var words []string
			for _, field := range row.Fields {
				if text := field.words(row, names); text != "" {
					words = append(words, text)
				}
			}
			label := row.Label
			if section.Seat > 0 {
				label = names[section.Seat-1] + ": " + label
			}
			if len(words) > 0 {
				lines = append(lines, Line{label, strings.Join(words, ", ")})
			}
		}
	}
	if endings, chosen := s.EndingList(); chosen > 0 {
		lines = append(lines, Line{"Ending", endings[chosen].Label})
	}
	return lines
}

func (f Field) words(row Row, names []string) string {
	text := f.Value
	if option, chosen := f.Chosen(); chosen {
		text = option.Label
	}
	switch {
	case f.Value == "":
		return ""
	case f.Kind == Tick:
		return cmp.Or(f.Label, Ticked)
	case f.Kind == Letters:
		text = strings.ToUpper(text)
	}
	if len(names) > 1 && row.PerSeat(len(names)) {
		return names[f.Seat-1] + " " + text
	}
	if len(row.Fields) > 1 && f.Label != "" {
		return f.Label + ": " + text
	}
	return text
}
