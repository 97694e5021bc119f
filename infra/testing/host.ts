/** A host who gives the same answer to every question. */
export function aHost({ agrees = true, onCdk = () => true, mfaCode = null } = {}) {
  const host = {
    output: '',
    questions: [],
    cdkRuns: [],
    say: (text) => void (host.output += `${text}\n`),
    async ask(question) {
      host.questions.push(question);
      return mfaCode;
    },
    async confirm(question) {
      host.questions.push(question);
      return agrees;
    },
    async cdk(args, access) {
      host.cdkRuns.push(args.slice(0, 2).join(' '));
      return onCdk(args, access);
    },
  };
  return host;
}

export const aTemplate = ({
  chosen = [],
  version = '0.2.0',
  outputs = {},
  resources = {},
} = {}) => ({
  Metadata: { LawnsSettings: chosen, LawnsVersion: version },
  Resources: {
    Api1234ABCD: { Type: 'AWS::Lambda::Function', Properties: { Code: 1 } },
    ...resources,
  },
  Outputs: { Url: { Value: 'url' }, TableName: { Value: { Ref: 'Table' } }, ...outputs },
});
