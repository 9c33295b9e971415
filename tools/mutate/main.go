// Command mutate finds out whether the tests notice when the game is broken. It hands the broken file to Go as an overlay,
// so the checkout never changes, however the run ends. Run it from the root of the checkout.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Line struct {
		Place   string   `arg:"" help:"The line to break, as FILE:NUMBER."`
		Becomes string   `arg:"" help:"What to put in its place. An empty text removes it."`
		Test    []string `placeholder:"PACKAGE" help:"Whose tests to run, if not the file's own package."`
		Tests   string   `name:"run" placeholder:"REGEXP" help:"Which of them to run, as for go test."`
	} `cmd:"" help:"Try one mutation."`
	List struct {
		Only *regexp.Regexp `arg:"" optional:"" help:"A regular expression that chooses some by their behaviour or their file."`
		From string         `default:"tools/mutate/mutations.toml" help:"The list."`
	} `cmd:"" help:"Try the mutations of a list."`
	Timeout time.Duration `default:"10m" help:"How long a package's tests may take. To hang is to notice."`
}

func main() {
	var o options
	parsed := kong.Parse(&o, kong.Description("Breaks the game, and says whether its tests notice."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx, os.Stdout)
	stop()
	parsed.FatalIfErrorf(err)
}

// run fails unless every mutation is noticed.
func (o *options) run(ctx context.Context, out io.Writer) error {
	all, err := o.mutations()
	if err != nil {
		return err
	}
	missed := 0
	for _, m := range all {
		v, err := try(ctx, m, o.Timeout)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		} else if err != nil {
			v = verdict{untried, err.Error()}
		}
		fmt.Fprintf(out, "%-16s  %s: %s\n", v.outcome, m.Behaviour, v.detail)
		if v.outcome != noticed {
			missed++
		}
	}
	if missed > 0 {
		return fmt.Errorf("%d of %d noticed", len(all)-missed, len(all))
	}
	fmt.Fprintf(out, "%d of %[1]d noticed\n", len(all))
	return nil
}

func (o *options) mutations() ([]mutation, error) {
	if line := o.Line; line.Place != "" {
		m, err := atLine(line.Place, line.Becomes)
		m.Test, m.Run = line.Test, line.Tests
		return []mutation{m}, err
	}
	all, err := readList(o.List.From)
	if only := o.List.Only; only != nil {
		all = slices.DeleteFunc(all, func(m mutation) bool { return !only.MatchString(m.Behaviour) && !only.MatchString(m.File) })
	}
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("%s has no such mutation", o.List.From)
	}
	return all, err
}
