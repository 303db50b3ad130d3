package web

import "testing"

func TestTheTemplatesParse(t *testing.T) {
	if _, err := templates(); err != nil {
		t.Fatal(err)
	}
}
