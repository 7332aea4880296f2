"""Every built-in level is valid, stores a solution at par, and has no par that is easily beaten."""


def test_built_in_packs(cli):
    packs = sorted((cli.root / "data" / "packs").glob("*.quadrille"))
    out, err = cli("check", "--require-proof", "--time-limit", 0.02, *packs)
    assert out.endswith(" 0 with faults\n") and err == ""
