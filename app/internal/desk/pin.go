package desk

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"muster/db"
)

const (
	shortestPIN = 4
	pinRounds   = 100_000
)

func hashPIN(pin, salt string) (string, error) {
	key, err := pbkdf2.Key(sha256.New, pin, []byte(salt), pinRounds, sha256.Size)
	return salt + ":" + hex.EncodeToString(key), err
}

// SetPIN sets the PIN that leaves the players' view. Only its salted hash is stored.
func (d *Desk) SetPIN(pin string) error {
	if utf8.RuneCountInString(pin) < shortestPIN {
		return refuse(OutOfRange, "A PIN needs at least four characters.")
	}
	return d.setDesk("Set the PIN", func(kept *db.Desk) (err error) {
		kept.PIN, err = hashPIN(pin, rand.Text())
		return err
	})
}

// ResetPIN forgets the PIN.
func (d *Desk) ResetPIN() error {
	return d.setDesk("Reset the PIN", func(kept *db.Desk) error {
		kept.PIN = ""
		return nil
	})
}

// CheckPIN refuses a wrong PIN. With none set, any is right.
func (d *Desk) CheckPIN(pin string) error {
	state, err := d.store.State()
	if err != nil || state.Desk.PIN == "" {
		return err
	}
	salt, _, _ := strings.Cut(state.Desk.PIN, ":")
	hash, err := hashPIN(pin, salt)
	if err == nil && subtle.ConstantTimeCompare([]byte(hash), []byte(state.Desk.PIN)) != 1 {
		err = refuse(WrongPIN, "That is not the PIN.")
	}
	return err
}
