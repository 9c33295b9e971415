// Command package wraps built programs for players: with their version, an icon, a word on how to start, and the
// licences of all that is linked into them. `./build.sh package` builds the programs and calls it. It runs in the
// checkout that they were built from.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
)

type options struct {
	Programs []string `arg:"" type:"existingfile" help:"Programs of one version and platform. The first names the package."`
	With     []string `type:"existingfile" sep:"none" help:"Another file to lie beside them in an archive."`
	Format   []string `required:"" enum:"zip,tar.gz,deb" help:"Any of ${enum}."`
	Out      string   `required:"" help:"The folder to write into."`
}

func main() {
	var o options
	parsed := kong.Parse(&o, kong.Description("Wraps built programs for players."))
	parsed.FatalIfErrorf(o.run(os.Stdout))
}

// run prints the path of each package that it makes.
func (o *options) run(out io.Writer) error {
	r, err := readRelease(o.Programs, o.With)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return err
	}
	for _, format := range o.Format {
		name, write := r.folder()+"."+format, r.writeTarball
		switch format {
		case "zip":
			write = r.writeZip
		case "deb":
			name, write = r.debName(), r.writeDeb
		}
		path := filepath.Join(o.Out, name)
		if err := writeWhole(path, write); err != nil {
			return fmt.Errorf("cannot make %s: %w", path, err)
		}
		fmt.Fprintln(out, path)
	}
	return nil
}

// writeWhole leaves nothing at the path unless all was written.
func writeWhole(path string, write func(io.Writer) error) error {
	file, err := os.Create(path + ".part")
	if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}
