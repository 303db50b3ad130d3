// Package locale gives Fyne a language where the system names none. Import it for its effect.
//
// Fyne reads the language while its packages are initialised, and prints errors
// if it is unset or C, even for a command. Go initialises whichever package is
// ready first by import path, so this one must import nothing but os and
// strings: it then comes before text/template, which Fyne's lang package waits for.
package locale

import (
	"os"
	"strings"
)

func init() {
	for name, value := range fallback(os.Getenv) {
		if err := os.Setenv(name, value); err != nil {
			// All that follows is Fyne's own complaint, which says the same.
			return
		}
	}
}

// fallback gives the variables to set, following gettext's order as Fyne does.
func fallback(getenv func(string) string) map[string]string {
	name := "LANG"
	for _, first := range []string{"LC_MESSAGES", "LC_ALL"} {
		if getenv(first) != "" {
			name = first
		}
	}
	value := getenv(name)
	plain, _, modified := strings.Cut(value, "@")
	switch language, _, _ := strings.Cut(plain, "."); {
	case value == "C" || value == "POSIX":
		// These two, but not C.UTF-8, switch LANGUAGE off.
		return map[string]string{"LANGUAGE": "en", name: "C.UTF-8"}
	case language == "" || language == "C":
		return map[string]string{"LANGUAGE": "en"}
	case modified:
		// Fyne cannot read the likes of de_DE@euro either.
		return map[string]string{"LANGUAGE": language}
	}
	return nil
}
