// Package say is how Muster puts things into words: a refusal or a warning as a kind, a subject and a sentence,
// and the one way each to count, list, wrap and fold.
package say

import (
	"errors"
	"fmt"
)

// Kind tells code what a message is. Each package declares the kinds that it gives.
type Kind string

// Subject is what a message is about. What does not apply is zero.
type Subject struct {
	Players      []int64
	Round, Table int
	// Field is a field of a slip or a key of a setting, and Item which of its entries, counted from 1.
	Field string
	Item  int
}

// Message is a refusal or a warning. Code reads its kind and its subject, and only people read its text.
type Message struct {
	Kind  Kind
	About Subject
	Text  string
}

// New makes a message.
func New(kind Kind, about Subject, format string, args ...any) Message {
	return Message{Kind: kind, About: about, Text: fmt.Sprintf(format, args...)}
}

// Error makes a message a refusal.
func (m Message) Error() string { return m.Text }

// KindOf gives the kind of a refusal, or "" when it has none.
func KindOf(err error) Kind {
	m, _ := errors.AsType[Message](err)
	return m.Kind
}

// SubjectOf gives what a refusal is about, which is zero when it does not say.
func SubjectOf(err error) Subject {
	m, _ := errors.AsType[Message](err)
	return m.About
}

// Texts gives the sentences of some messages.
func Texts(messages []Message) []string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, m.Text)
	}
	return texts
}
