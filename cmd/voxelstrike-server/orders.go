package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"voxelstrike/netplay/match"
	"voxelstrike/sim"
)

// takeOrders obeys each line of the operator's until there are no more.
func takeOrders(in io.Reader, out io.Writer, host *match.Host) {
	lines := bufio.NewReader(in)
	for overlong := false; ; {
		line, more, err := lines.ReadLine()
		switch {
		case err != nil:
			return
		case more:
		case overlong:
			err = errors.New("that line is too long")
		default:
			err = obey(string(line), out, host)
		}
		if overlong = more; err != nil {
			fmt.Fprintln(out, err)
		}
	}
}

func obey(line string, out io.Writer, host *match.Host) error {
	verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch rest = strings.TrimSpace(rest); {
	case verb == "":
	case verb == "players" && rest == "":
		return listPlayers(out, host.View())
	case verb == "kick" && rest != "":
		member, err := host.View().Named(rest)
		if err != nil {
			return fmt.Errorf("%w; 'players' lists them", err)
		}
		return host.Remove(member.ID)
	case verb == "say" && rest != "":
		host.Announce(rest)
	case verb == "next" && rest == "":
		host.Start()
	default:
		return errors.New("the orders are: players, kick NAME, say TEXT, next")
	}
	return nil
}

func listPlayers(out io.Writer, v *match.View) error {
	if len(v.Members) == 0 {
		fmt.Fprintln(out, "Nobody is here.")
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tTEAM\tSTATE\tPING")
	for _, m := range v.Members {
		team := map[sim.Team]string{sim.Blue: "blue", sim.Red: "red"}[m.Team]
		if m.Spectating {
			team = "-"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d ms\n", m.Name, team, stateOf(v, m), m.Ping.Milliseconds())
	}
	return table.Flush()
}

func stateOf(v *match.View, m match.Member) string {
	_, playing := v.Seated(m.Player)
	switch {
	case !m.Connected:
		return "dropped"
	case m.Spectating:
		return "spectating"
	case playing:
		return "playing"
	case m.Ready:
		return "ready"
	}
	return "waiting"
}
