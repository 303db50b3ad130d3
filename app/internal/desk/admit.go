package desk

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"muster/db"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// The longest texts that are taken in. A file that has longer ones still opens, as only what changes is checked.
const (
	longestName = 160
	longestText = 500
	longestLink = 2000
)

func checkLength(what, text string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return refuse(TooLong, "%s has %d characters, and the most is %d.", what, n, most)
	}
	return nil
}

// checkChanged is checkLength for a text that may have been there before.
func checkChanged(what, was, text string, most int) error {
	if text == was {
		return nil
	}
	return checkLength(what, text, most)
}

// admitted is the action's edit, followed by a check of the text that it brings in.
func (a Action) admitted(e *scoring.Event) (db.Change, error) {
	before := e.Clone()
	change, err := a.edit(e)
	if err != nil {
		return change, err
	}
	if err := admitFormat(before, e); err != nil {
		return change, err
	}
	change.Words = withCutNote(change.Words, before, e)
	return change, errors.Join(formats.Of(e).Follow(before, e), admitPlayers(before, e), admitPairs(before, e),
		admitTexts(before, e))
}

func admitFormat(before, after *scoring.Event) error {
	was, now := cmp.Or(before.Settings.Format, scoring.Swiss), cmp.Or(after.Settings.Format, scoring.Swiss)
	if was != now && len(after.Rounds) > 0 {
		return refuse(Planned, "The format cannot change once round 1 is published.")
	}
	return nil
}

func admitPlayers(before, after *scoring.Event) error {
	var newNames []*scoring.Player
	for i := range after.Players {
		p, was := &after.Players[i], scoring.Details{}
		if old := before.Player(after.Players[i].ID); old != nil {
			was = old.Details
		}
		if p.Details == was {
			continue
		}
		if p.Name != was.Name {
			newNames = append(newNames, p)
		}
		whose := say.Excerpt(p.Name) + "'s "
		if err := errors.Join(
			checkChanged(whose+"club", was.Club, p.Club, longestName),
			checkChanged(whose+"faction", was.Faction, p.Faction, longestName),
			checkChanged(whose+"email", was.Email, p.Email, longestText),
			checkChanged(whose+"allies", was.Allies, p.Allies, longestText),
			checkChanged(whose+"list link", was.ListLink, p.ListLink, longestLink),
		); err != nil {
			return err
		}
	}
	return admitNames(after, newNames)
}

// admitNames refuses a name that cannot be seen, or that only unseen characters tell from another.
func admitNames(e *scoring.Event, named []*scoring.Player) error {
	if len(named) == 0 {
		return nil
	}
	seen := map[string][]*scoring.Player{}
	for i := range e.Players {
		key := say.Key(say.Visible(e.Players[i].Name))
		seen[key] = append(seen[key], &e.Players[i])
	}
	for _, p := range named {
		key := say.Key(say.Visible(p.Name))
		if key == "" {
			return refuse(UnseenName, "A player needs a name that can be seen.")
		}
		for _, other := range seen[key] {
			if say.Key(other.Name) != say.Key(p.Name) {
				return refuse(UnseenName, "There is already a player called %s: the two names differ only in "+
					"characters that cannot be seen.", say.Visible(other.Name))
			}
		}
	}
	return nil
}

func admitTexts(before, after *scoring.Event) error {
	errs := []error{
		checkChanged("The event's name", before.Settings.Name, after.Settings.Name, longestName),
		checkChanged("The rankings id", before.Settings.RankingsID, after.Settings.RankingsID, longestName),
	}
	for _, a := range after.Adjustments[min(len(before.Adjustments), len(after.Adjustments)):] {
		errs = append(errs, checkLength("The reason", a.Reason, longestText))
	}
	return errors.Join(errs...)
}

func checkReasons(slips []scoring.Submission, reason string) error {
	for _, s := range slips {
		if len(s.Slip.ByHand) > len(reason) {
			reason = s.Slip.ByHand
		}
	}
	return checkLength("The reason", reason, longestText)
}
