/** A host who gives the same answer to every question. */
export function aHost({ agrees = true, onCdk = () => true } = {}) {
  const host = {
    output: '',
    questions: [],
    cdkRuns: [],
    say: (text) => void (host.output += `${text}\n`),
    async confirm(question) {
      host.questions.push(question);
      return agrees;
    },
    async cdk(args, region) {
      host.cdkRuns.push(args.slice(0, 2).join(' '));
      return onCdk(args, region);
    },
  };
  return host;
}

export const aTemplate = ({ chosen = [], outputs = {}, resources = {} } = {}) => ({
  Metadata: { LawnsSettings: chosen },
  Resources: {
    Api1234ABCD: { Type: 'AWS::Lambda::Function', Properties: { Code: 1 } },
    ...resources,
  },
  Outputs: { Url: { Value: 'url' }, TableName: { Value: { Ref: 'Table' } }, ...outputs },
});
