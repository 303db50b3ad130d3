package desk

import (
	"encoding/json"
	"iter"
	"strings"

	"muster/db"
)

// shelf is one kind of the event file's entries, and the type that its JSON holds.
type shelf[T any] string

// The kinds of entry.
const (
	cardShelf    shelf[storedCard]    = "card/"
	helperShelf  shelf[storedHelper]  = "helper/"
	slipShelf    shelf[SlipClaim]     = "slip/"
	errandShelf  shelf[Errand]        = "errand/"
	settingShelf shelf[PhoneSettings] = "phones/"
)

// get gives false for an entry that is not there. The file's checksums vouch for the JSON of one that is.
func (s shelf[T]) get(entries db.Entries, key string) (value T, found bool) {
	text := entries[string(s)+key]
	return value, text != "" && json.Unmarshal([]byte(text), &value) == nil
}

func (s shelf[T]) all(entries db.Entries) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for full := range entries {
			key, ours := strings.CutPrefix(full, string(s))
			if !ours {
				continue
			}
			if value, found := s.get(entries, key); found && !yield(key, value) {
				return
			}
		}
	}
}

func (s shelf[T]) put(changes db.Entries, key string, value T) error {
	text, err := json.Marshal(value)
	changes[string(s)+key] = string(text)
	return err
}

func (s shelf[T]) drop(changes db.Entries, key string) { changes[string(s)+key] = "" }

// put changes the entries alone. Such writes queue among themselves, so at most one is ever ahead of the organiser's.
func (d *Desk) put(change func(s *Snapshot, changes db.Entries) error) error {
	d.putting.Lock()
	defer d.putting.Unlock()
	changed, err := d.store.Put(func(before *db.State, changes db.Entries) error {
		return change(snapshotOf(before), changes)
	})
	if changed {
		d.copier.soon(entryCopyDelay)
		d.watchers.tellAll()
	}
	return err
}

// PhoneSettings are how the hall reaches the event. Undo leaves them alone.
type PhoneSettings struct {
	// Address is the host and port that were last served on. On says that the window serves as soon as it opens.
	Address string `json:"address,omitempty"`
	On      bool   `json:"on,omitempty"`
	// Wifi and Password go on the poster.
	Wifi     string `json:"wifi,omitempty"`
	Password string `json:"password,omitempty"`
	// Message is from the desk to the hall.
	Message string `json:"message,omitempty"`
}

// URL is where phones find the event, or empty if it has never been served.
func (p PhoneSettings) URL() string {
	if p.Address == "" {
		return ""
	}
	return "http://" + p.Address
}

// The longest that a wifi's name and password can be, in bytes.
const longestWifi, longestPassword = 32, 63

// SetPhones changes the settings for phones.
func (d *Desk) SetPhones(edit func(*PhoneSettings)) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		p := s.Phones
		edit(&p)
		if len(p.Wifi) > longestWifi || len(p.Password) > longestPassword {
			return refuse(TooLong, "A wifi's name has at most %d characters, and its password %d.",
				longestWifi, longestPassword)
		}
		if err := checkLength("The message", p.Message, longestName); err != nil {
			return err
		}
		return settingShelf.put(changes, "", p)
	})
}
