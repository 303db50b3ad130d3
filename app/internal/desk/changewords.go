package desk

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// verdicts says how a correction changed a verdict, and gives one that stands only once.
func verdicts(was, now string) string {
	if was == now {
		return fmt.Sprintf(", still \"%s\"", now)
	}
	return fmt.Sprintf(" from \"%s\" to \"%s\"", was, now)
}

// CorrectionTitle heads the question about a correction with the new verdict, or if that stands, with what does change.
func CorrectionTitle(e *scoring.Event, round int, table scoring.Table, now *scoring.Result) string {
	names, title := e.Names(table.Players), "Correct "+tableName(round, table.Number)
	if was := table.Result; was != nil && was.Verdict(names) == now.Verdict(names) {
		return title + ": " + changes(e.Game.Profile(), names, was.Slip, now.Slip)
	}
	return fmt.Sprintf("%s to \"%s\"", title, now.Verdict(names))
}

// seatFields are those of a slip whose values are seats.
var seatFields = []string{"conceded", "timed_out", "no_show"}

// changes names the fields in which two slips differ, with their values where those are short.
func changes(p *scoring.Profile, names []string, saved, slip scoring.Slip) string {
	const short = 40
	was, now := saved.Fields(), slip.Fields()
	both := maps.Clone(was)
	maps.Copy(both, now)
	var words []string
	for _, field := range slices.Sorted(maps.Keys(both)) {
		name, seats := strings.ReplaceAll(field, "_", " "), []string(nil)
		switch {
		case field == "kills":
			name = p.Say(field)
		case field == "vp" || field == "tp":
			name = p.Say(strings.ToUpper(field))
		case slices.Contains(seatFields, field):
			seats = names
		}
		switch from, to := fieldWords(was[field], seats), fieldWords(now[field], seats); {
		case string(was[field]) == string(now[field]):
		case from == to || from == "" || to == "" || len(from) > short || len(to) > short:
			words = append(words, name)
		default:
			words = append(words, fmt.Sprintf("%s %s to %s", name, from, to))
		}
	}
	return say.List(words)
}

// fieldWords gives a slip's value as people write it, or "" for one that has no short form.
// With names, a figure is a seat.
func fieldWords(raw json.RawMessage, names []string) string {
	var value any
	if len(raw) > 0 && json.Unmarshal(raw, &value) != nil {
		return ""
	}
	return valueWords(value, names)
}

func valueWords(value any, names []string) string {
	switch v := value.(type) {
	case nil:
		return "blank"
	case bool:
		return map[bool]string{true: "yes", false: "no"}[v]
	case string:
		return "\"" + v + "\""
	case float64:
		if seat := int(v); seat >= 1 && seat <= len(names) {
			return names[seat-1]
		}
		return fmt.Sprint(int64(v))
	case []any:
		return listWords(v, names)
	}
	return ""
}

// listWords joins figures as "3–2", and lists of them as "3–2 / 1–0".
func listWords(list []any, names []string) string {
	if len(list) == 0 {
		return "none"
	}
	words, between := make([]string, len(list)), "–"
	for i, item := range list {
		if words[i] = valueWords(item, names); words[i] == "" {
			return ""
		}
		if _, nested := item.([]any); nested {
			between = " / "
		}
	}
	if names != nil {
		return say.List(words)
	}
	return strings.Join(words, between)
}
