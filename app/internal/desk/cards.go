package desk

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"muster/db"
	"muster/internal/say"
	"muster/scoring"
)

// A code is 8 characters with no look-alikes: none of 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, or U and V.
// They are drawn from rand.Text, which has no 9.
const (
	codeLetters = "3467ACDEFGHJKMNPQRTWXY"
	codeLength  = 8
)

func newCode(entries, changes db.Entries) string {
	var code []byte
	for len(code) < codeLength {
		for _, letter := range []byte(rand.Text()) {
			if len(code) < codeLength && strings.IndexByte(codeLetters, letter) >= 0 {
				code = append(code, letter)
			}
		}
	}
	for _, kind := range []string{string(cardShelf), string(helperShelf)} {
		if key := kind + string(code); entries[key] != "" || changes[key] != "" {
			return newCode(entries, changes)
		}
	}
	return string(code)
}

// storedCard is a player's identity. An id can come to mean someone else, so it also has every name that they have had.
type storedCard struct {
	Player scoring.PlayerID `json:"player"`
	Names  []string         `json:"names"`
}

func (c storedCard) holder(e *scoring.Event) *scoring.Player {
	if p := e.Player(c.Player); p != nil && slices.Contains(c.Names, p.Name) {
		return p
	}
	return nil
}

type storedHelper struct {
	Name    string `json:"name"`
	Revoked bool   `json:"revoked,omitempty"`
}

// Holder is whoever a code belongs to: a player, or a helper.
type Holder struct {
	Code, Name string
	// Player is 0 for a helper.
	Player scoring.PlayerID
}

// IsHelper reports whether the holder is a helper.
func (h Holder) IsHelper() bool { return h.Player == 0 }

var spacing = strings.NewReplacer(" ", "", "-", "")

// Holder finds whose code this is, in any letter case and spacing. A replaced or revoked code is nobody's.
func (s *Snapshot) Holder(code string) (Holder, bool) {
	code = strings.ToUpper(spacing.Replace(code))
	if card, found := cardShelf.get(s.entries, code); found && card.holder(s.Event) != nil {
		return Holder{code, card.holder(s.Event).Name, card.Player}, true
	}
	if helper, found := helperShelf.get(s.entries, code); found && !helper.Revoked {
		return Holder{Code: code, Name: helper.Name}, true
	}
	return Holder{}, false
}

func byName(a, b Holder) int {
	return cmp.Or(strings.Compare(say.Plain(a.Name), say.Plain(b.Name)), strings.Compare(a.Code, b.Code))
}

// Cards lists the players who have a code, by name.
func (s *Snapshot) Cards() (cards []Holder) {
	codes := s.codes()
	for _, p := range Search(s.Event, "") {
		if code := codes[p.ID]; code != "" {
			cards = append(cards, Holder{code, p.Name, p.ID})
		}
	}
	return cards
}

func (s *Snapshot) codes() map[scoring.PlayerID]string {
	codes := map[scoring.PlayerID]string{}
	for code, card := range cardShelf.all(s.entries) {
		if card.holder(s.Event) != nil {
			codes[card.Player] = code
		}
	}
	return codes
}

// Helpers lists those whose codes are in force, by name.
func (s *Snapshot) Helpers() (helpers []Holder) {
	for code, helper := range helperShelf.all(s.entries) {
		if !helper.Revoked {
			helpers = append(helpers, Holder{Code: code, Name: helper.Name})
		}
	}
	slices.SortFunc(helpers, byName)
	return helpers
}

// wasCalled reports whether a player is the one who had a name and that id.
func (s *Snapshot) wasCalled(id scoring.PlayerID, name string) bool {
	p := s.Player(id)
	if p == nil || p.Name == name {
		return p != nil
	}
	for _, card := range cardShelf.all(s.entries) {
		if card.holder(s.Event) == p && slices.Contains(card.Names, name) {
			return true
		}
	}
	return false
}

func issue(s *Snapshot, changes db.Entries, p *scoring.Player) error {
	return cardShelf.put(changes, newCode(s.entries, changes), storedCard{p.ID, []string{p.Name}})
}

// Cards gives every player who lacks one a code, and lists them all.
func (d *Desk) Cards() ([]Holder, error) {
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	if cards := s.Cards(); len(cards) == len(s.Players) {
		return cards, nil
	}
	err = d.put(func(s *Snapshot, changes db.Entries) (err error) {
		codes := s.codes()
		for i := range s.Players {
			if p := &s.Players[i]; codes[p.ID] == "" && err == nil {
				err = issue(s, changes, p)
			}
		}
		return err
	})
	if err == nil {
		s, err = d.Snapshot()
	}
	if err != nil {
		return nil, err
	}
	return s.Cards(), nil
}

// ReplaceCard gives a player a new code. The old one stops working.
func (d *Desk) ReplaceCard(id scoring.PlayerID) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		if s.Player(id) == nil {
			return refuse(NoSuchPlayer, "That player is no longer in the event.")
		}
		old := s.codes()[id]
		card, had := cardShelf.get(s.entries, old)
		if !had {
			return issue(s, changes, s.Player(id))
		}
		cardShelf.drop(changes, old)
		return cardShelf.put(changes, newCode(s.entries, changes), card)
	})
}

// AddHelper gives a code to someone who may send any table's slip, check people in and mark paint.
func (d *Desk) AddHelper(name string) error {
	name = say.Tidy(name)
	return d.put(func(s *Snapshot, changes db.Entries) error {
		if say.Tidy(say.Visible(name)) == "" {
			return refuse(UnseenName, "A helper needs a name.")
		}
		if slices.ContainsFunc(s.Helpers(), func(h Holder) bool { return say.Key(h.Name) == say.Key(name) }) {
			return refuse(Clash, "There is already a helper called %s.", name)
		}
		if err := checkLength("The name", name, longestName); err != nil {
			return err
		}
		return helperShelf.put(changes, newCode(s.entries, changes), storedHelper{Name: name})
	})
}

// RevokeHelper stops a helper's code. Whatever they have sent, and the desk has not accepted, goes with it.
func (d *Desk) RevokeHelper(code string) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		helper, found := helperShelf.get(s.entries, code)
		if !found {
			return refuse(NoSuchCode, "There is no such helper.")
		}
		helper.Revoked = true
		return helperShelf.put(changes, code, helper)
	})
}

// followPlayers keeps the cards in step with an action. A rename keeps its card, and a newcomer never inherits one.
func followPlayers(before *Snapshot, after *scoring.Event, changes db.Entries) error {
	changed := map[scoring.PlayerID]*scoring.Player{}
	for i, p := range after.Players {
		if was := before.Player(p.ID); was == nil || was.Name != p.Name {
			changed[p.ID] = &after.Players[i]
		}
	}
	if len(changed) == 0 {
		return nil
	}
	for code, card := range cardShelf.all(before.entries) {
		if changed[card.Player] != nil && card.holder(before.Event) == nil {
			cardShelf.drop(changes, code)
		}
	}
	codes := before.codes()
	for id, p := range changed {
		was := before.Player(id)
		if was == nil {
			continue
		}
		code := codes[id]
		card, had := cardShelf.get(before.entries, code)
		if !had {
			// Claims know a player by a card's names, so whoever is renamed needs one.
			code, card = newCode(before.entries, changes), storedCard{id, []string{was.Name}}
		}
		card.Names = append(card.Names, p.Name)
		if err := cardShelf.put(changes, code, card); err != nil {
			return err
		}
	}
	return nil
}
