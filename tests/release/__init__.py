"""What release 0.1.0 (02bbf9b) promised, held against today's code.

That release wrote everything in fixtures/, through make/. Neither the fixtures nor these tests
change when the code does: a failure here is a broken promise. They use public names only, and
leave free what may improve: wording, the ranking of advice, the play of Total 10's `coach` and
`expert`, and any added name, key, option or field with a default.
"""
