// Package cli is Muster's command line. A command reads its arguments, calls
// the desk and prints the answer; it holds no rule.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"muster/app/internal/desk"
	"muster/internal/say"
	"muster/internal/wholefile"
)

// The exit statuses, which scripts rely on.
const (
	Done    = 0
	Refused = 1
	Misused = 2
)

// Program is all that the commands need from outside.
type Program struct {
	Muster  desk.Muster
	Version string
	// Window shows an event, or with "" the start screen, and returns when it is closed.
	Window   func(path string, viewOnly bool) error
	In       io.Reader
	Out, Err io.Writer
}

// run is one run of one command.
type run struct {
	Program
	// out keeps the first failure to write, so that it is checked once, at the end.
	out  *bufio.Writer
	json bool
}

// refusal is an error from a command that was used rightly. Any other error is wrong usage.
type refusal struct{ error }

// misuse is wrong usage that only the command itself can tell.
type misuse struct{ error }

func misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

// Run runs the command that args name, and gives its exit status.
func (p Program) Run(args []string) int {
	r := &run{Program: p, out: bufio.NewWriter(p.Out)}
	root := r.root()
	// With nil, cobra would read the process's own arguments.
	root.SetArgs(append([]string{}, args...))
	cmd, err := root.ExecuteC()
	if failed := r.out.Flush(); failed != nil && err == nil {
		err = refusal{
			fmt.Errorf("The command was carried out, but its answer could not be printed: %w.", wholefile.Cause(failed)),
		}
	}
	if err == nil {
		return Done
	}
	if _, ok := errors.AsType[refusal](err); ok {
		fmt.Fprintln(p.Err, err)
		return Refused
	}
	fmt.Fprintf(p.Err, "%s\nUsage: %s\nRun \"%s --help\" for more.\n", sentence(err.Error()), cmd.UseLine(),
		cmd.CommandPath())
	return Misused
}

// sentence dresses cobra's own complaints like ours.
func sentence(words string) string {
	words = say.Capital(words)
	if strings.ContainsAny(words[len(words)-1:], ".?") {
		return words
	}
	return words + "."
}

func (r *run) root() *cobra.Command {
	// Otherwise a double click in Windows Explorer is answered with advice to use a terminal.
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false

	root := command("muster [EVENT]", "Run a wargame tournament", r.window)
	root.Long = "Muster runs a wargame tournament: players, pairings, scores and standings.\n" +
		"With no command it opens the window. EVENT is a " + desk.Extension + " file, and FILE may be - for standard input."
	root.Version, root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = r.Version, true, true, 2
	root.Args = r.eventOrNothing
	root.SetVersionTemplate("muster {{.Version}}\n")
	root.SetFlagErrorFunc(plainFlagError)
	root.SetIn(r.In)
	root.SetOut(r.out)
	root.SetErr(r.Err)
	root.PersistentFlags().BoolVar(&r.json, "json", false, "print JSON alone on standard output")
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Setting up:", []*cobra.Command{r.newEvent(), r.demo(), r.simulate(), r.load(), r.players(), r.fromLeague(),
			r.lists(), r.logo()}},
		{"On the day:", []*cobra.Command{
			r.pair(), r.matchups(), r.round(), r.result(), r.standings(), r.adjust(), r.export(), r.view(),
		}},
		{"Top cut:", []*cobra.Command{r.cut(), r.advance()}},
		{"Rules and prizes:", []*cobra.Command{r.settings(), r.set(), r.rules(), r.awards()}},
		{"Phones:", []*cobra.Command{r.serve(), r.cards(), r.claims()}},
		{"Across events:", []*cobra.Command{r.league()}},
		{"Putting things right:", []*cobra.Command{
			r.history(), r.undo(), r.redo(), r.repair(), r.withdraw(), r.check(), r.backups(), r.restore(), r.lock(),
			r.unlock(), r.pin(),
		}},
		{"Rules, with no event:", []*cobra.Command{r.score(), r.scenarios(), r.systems(), r.explore(), r.sell()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, cmd := range root.Commands() {
		if cmd.HasSubCommands() {
			cmd.Args, cmd.RunE = cobra.ArbitraryArgs, needSubcommand
		} else if cmd.Name() == "help" {
			cmd.Args = knownCommand
		}
	}
	return root
}

// plainFlagError keeps the names of Go's own functions from the organiser.
func plainFlagError(_ *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if ok && strings.HasPrefix(invalid.GetFlag().Value.Type(), "int") {
		return fmt.Errorf("The flag --%s needs a whole number, not %q.", invalid.GetFlag().Name, invalid.GetValue())
	}
	return err
}

// eventOrNothing tells a mistyped command from an event to open.
func (r *run) eventOrNothing(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if info, err := os.Stat(args[0]); err != nil || info.IsDir() {
		hint := ""
		if near := root.SuggestionsFor(args[0]); len(near) > 0 && args[0] != "" {
			hint = fmt.Sprintf(" Did you mean %q?", near[0])
		}
		return fmt.Errorf("%q is neither a command nor a file.%s%s", args[0], hint, r.rescue(args[0]))
	}
	if len(args) > 1 {
		return errors.New("The window opens one event, and a command comes before its event.")
	}
	return nil
}

func knownCommand(help *cobra.Command, args []string) error {
	if found, _, err := help.Root().Find(args); len(args) > 0 && (err != nil || !found.HasParent()) {
		return fmt.Errorf("There is no command %q.", args[0])
	}
	return nil
}

// needSubcommand replaces cobra's answer to a family named alone, which is its help and status 0.
func needSubcommand(cmd *cobra.Command, _ []string) error {
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return fmt.Errorf("Follow %q with one of: %s.", cmd.CommandPath(), strings.Join(names, ", "))
}

func (r *run) window(args []string) error {
	if len(args) == 0 {
		return r.Window("", false)
	}
	return r.Window(args[0], false)
}

func (r *run) view() *cobra.Command {
	return command("view EVENT", "Open the players' view alone, read-only", func(args []string) error {
		if _, err := os.Stat(args[0]); err != nil {
			return fmt.Errorf("%s cannot be opened: %w.%s", args[0], wholefile.Cause(err), r.rescue(args[0]))
		}
		return r.Window(args[0], true)
	})
}
