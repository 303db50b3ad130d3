package scoring

import (
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"muster/internal/say"
)

// listBonusReason is the reason given for the bonus that ListRules award.
const listBonusReason = "List on time"

// MaxList is the most bytes in an army list.
const MaxList = 64_000

const maxTimetable = 24

// Day is a date written as 2027-03-06, or empty. Days compare as their texts do.
type Day string

// DayOf gives the day of a moment, in its own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Words reads like "6 March 2027". It is empty for what is not a day.
func (d Day) Words() string {
	t, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return ""
	}
	return t.Format("2 January 2006")
}

func (d Day) validate(what string) error {
	if d != "" && d.Words() == "" {
		return fmt.Errorf("%s must be a day written like 2027-03-06, not %q.", what, say.Excerpt(d))
	}
	return nil
}

// Logo is an event's picture.
type Logo struct {
	// PNG is in base 64.
	PNG string `json:"png"`
}

// ListRules say what an event does with army lists.
type ListRules struct {
	Wanted bool `json:"wanted"`
	// Due is the last day on which a list is on time. With none, every list is.
	Due   Day `json:"due"`
	Bonus int `json:"bonus"`
	// Revealed lets anyone read the lists.
	Revealed bool `json:"revealed"`
	// WithRound1 has the publishing of round 1 reveal them.
	WithRound1 bool `json:"with_round_1"`
}

// OnTime reports whether a player's list is in, and came by the day that it was due.
func (r ListRules) OnTime(p Paperwork) bool {
	return p.HasList() && (r.Due == "" || p.Received <= r.Due)
}

// Paperwork is what a player has paid and handed in.
type Paperwork struct {
	Player PlayerID `json:"player"`
	Paid   bool     `json:"paid,omitempty"`
	// Received is the day that their army list came. List may still be empty, as for one on paper.
	Received Day    `json:"received,omitempty"`
	List     string `json:"list,omitempty"`
	Checked  bool   `json:"checked,omitempty"`
}

// HasList reports whether the player has handed in a list.
func (p Paperwork) HasList() bool { return p.Received != "" }

// AllAdjustments gives the bonuses for lists on time, which are never stored, and then the Adjustments.
func (e *Event) AllAdjustments() []Adjustment {
	r := e.Settings.Lists
	if r.Bonus == 0 {
		return e.Adjustments
	}
	var all []Adjustment
	for _, p := range e.Paperwork {
		if r.OnTime(p) && !e.Player(p.Player).Spare {
			all = append(all, Adjustment{Player: p.Player, Points: r.Bonus, Reason: listBonusReason})
		}
	}
	return append(all, e.Adjustments...)
}

func (s Settings) validateOccasion() error {
	ranges := []within{
		{"The bonus for a list on time", s.Lists.Bonus, 0, maxPoints},
		{"The venue's length", utf8.RuneCountInString(s.Venue), 0, maxName},
		{"The number of lines in the timetable", len(s.Timetable), 0, maxTimetable},
	}
	for _, line := range s.Timetable {
		ranges = append(ranges, within{"The length of a line of the timetable", utf8.RuneCountInString(line), 1, 80})
	}
	return errors.Join(s.Date.validate("The date"), s.Lists.Due.validate("The day that lists are due"),
		checkRanges(ranges...))
}

func (e *Event) validatePaperwork() error {
	if len(e.Logos) > 1 {
		return errors.New("An event has one logo at most.")
	}
	seen := map[PlayerID]bool{}
	for _, p := range e.Paperwork {
		player := e.Player(p.Player)
		switch {
		case player == nil || seen[p.Player]:
			return fmt.Errorf("The paperwork of player %d is there twice, or is nobody's.", p.Player)
		case !p.HasList() && (p.List != "" || p.Checked):
			return fmt.Errorf("%s's list needs the day that it was received.", player.Name)
		case len(p.List) > MaxList:
			return fmt.Errorf("%s's list is over %d kB, which is the most.", player.Name, MaxList/1000)
		}
		if err := p.Received.validate("The day that a list was received"); err != nil {
			return err
		}
		seen[p.Player] = true
	}
	return nil
}
