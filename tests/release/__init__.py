"""The two promises to users of a release, held against today's code.

What they stored opens whole, and a seed plays what it did; and a program that follows the last
release's manual still runs. Each release wrote its own folder of fixtures/, through make/: 0.1.0
is 02bbf9b, and 0.2.0 is 88333ff. The tests leave free what may improve: wording, the ranking of
advice, the play of Total 10's `coach` and `expert`, and any added name, key, option or field.
"""
